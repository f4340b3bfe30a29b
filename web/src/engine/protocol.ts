// What passes between the page and the module. `crates/ninefold-web` has the same types, explained.

/** Every tab writes to these, so none holds them. */
export type Shared = "Settings" | "Progress";
export type Place = Shared | { Game: string } | { Draft: string };

export const isShared = (place: Place): place is Shared => typeof place === "string";

export interface Held {
  place: Place;
  text: { Ok: string } | { Err: string };
}

export interface Start {
  settings: string | null;
  last_game: Held | null;
  last_draft: Held | null;
}

export interface FileName {
  handle: number;
  name: string;
}

export type Gesture = "Press" | "Toggle" | "DragOver" | "DoubleClick" | "RightClick";

/** The actions that the page makes itself. It hands a control's back unread. */
export type Action =
  | "CloseDialog"
  | "Confirm"
  | { Command: string | object }
  | { Point: [cell: string, Gesture] }
  | { Light: string[] }
  | { Fill: [field: string, text: string] };

export interface KeyPress {
  key: string | { Char: string };
  place: string | null;
  text: string | null;
  modifiers: { shift: boolean; command: boolean; alt: boolean };
}

export type Report =
  | { Started: Start }
  | { Act: Action }
  | { Key: KeyPress }
  | { Pasted: string }
  | { Offered: FileName }
  | { Linked: string }
  | { Time: number }
  | { Today: number }
  | { Presence: boolean }
  | { Finished: number }
  | { Crashed: number }
  | { Offline: number }
  | { Kept: [Place, fault: string | null] }
  | { Fetched: Held }
  | { Overtaken: Held }
  | { Listed: { now: number; unchanged: Place[]; changed: [Held, number][]; fault: string | null } }
  | { Chosen: FileName | null }
  | { Read: [FileName, fault: string | null] }
  | { Written: FileName }
  | "NotCopied";

export type Send = (report: Report, bytes?: Uint8Array) => void;

export type ModuleName = "first" | "later" | "photo";

export type Asked =
  | { kind: "Run"; id: number; module: ModuleName }
  | { kind: "Cancel"; id: number }
  | { kind: "Keep"; place: Place; text: string | null }
  | { kind: "Fetch"; place: Place }
  | { kind: "Release"; place: Place }
  | { kind: "List"; known: [Place, number][] }
  | { kind: "Choose"; save_as: string | null }
  | { kind: "Photograph" }
  | { kind: "Read"; file: FileName; limit: number }
  | { kind: "Write"; file: FileName }
  | { kind: "Copy"; text: string }
  | { kind: "Share"; link: string };

/** What a worker is sent. It answers with the outcome's bytes, or with null if it crashed. */
export interface Task {
  name: ModuleName;
  module: WebAssembly.Module;
  job: Uint8Array;
}
