// The controller's view, as the module writes it. `crates/ninefold-controller/src/view` explains it.

import type { Action, Place } from "./protocol";

export type Colour = [light: string, dark: string];
export type Box = [x: number, y: number, width: number, height: number];

export type Figure = { paint: Colour; opacity: number } & (
  | { d: string; stroke: Stroke | null }
  | { text: string; x: number; y: number; size: number; anchor: Anchor; is_bold: boolean }
);
type Anchor = "start" | "middle" | "end";
interface Stroke {
  width: number;
  cap: "butt" | "round" | "square";
  dash: [number, number] | null;
}

export interface Picture {
  view_box: Box;
  elements: Figure[];
}

export interface Board {
  size: number;
  cells: string[];
  cursor: number;
  selected: number[];
  is_won: boolean;
  writes_on_press: boolean;
  is_drawing: boolean;
  view_box: Box;
  bare_box: Box;
  keys: number[];
  fresh: [key: number, Figure][];
}

export interface Control {
  label: string;
  detail: string;
  icon: string | null;
  shortcut: string;
  action: Action;
  is_on: boolean | null;
  is_enabled: boolean;
}

export interface KeypadKey {
  control: Control;
  symbol: string;
  left: number | null;
  colour: Colour | null;
  other_action: Action;
}

export interface Keys {
  tools: Control[];
  modes: Control[];
  keypad: { mode: string; keys: KeypadKey[] };
  aids: Control[];
}

export interface Span {
  text: string;
  cells: string[];
  is_struck: boolean;
}

export interface Line {
  indent: number;
  swatch: Picture | null;
  is_small: boolean;
  spans: Span[];
}

export interface Card {
  rank: "Lead" | "Message" | "Aside" | "Tip";
  tone: "Quiet" | "Plain" | "Good" | "Bad";
  heading: string;
  lines: Line[];
  offers: Control[];
  leads_with_offers: boolean;
}

export interface Entry {
  control: Control;
  picture: Picture | null;
  extra: Control | null;
}

export interface Calendar {
  month: string;
  turns: [Control, Control];
  weekdays: string[];
  offset: number;
  days: [Control, solved: number][];
}

export type Row =
  | { Text: string }
  | { Heading: string }
  | { Figures: [figure: string, name: string][] }
  | { Chart: [Picture, words: string] }
  | { Calendar: Calendar }
  | { Quote: string }
  | { Choice: [label: string, Control[]] }
  | { Switch: Control }
  | { Field: [label: string, field: string, text: string] }
  | { List: Entry[] }
  | { Tiles: [heading: string, Entry[]] }
  | { Tags: Control[] }
  | { Table: [name: string, keys: string][] };

export interface Dialog {
  title: string;
  rows: Row[];
  buttons: Control[];
}

export interface Menu {
  name: string;
  groups: Control[][];
}

export interface Photo {
  key: Place;
  marks: Picture;
}

export interface View {
  theme: "system" | "light" | "dark";
  title: string;
  subtitle: string;
  timer: string | null;
  pause: Control | null;
  grade: Control;
  menus: Menu[];
  photo: Photo | null;
  clues: string;
  news: string[];
  pad: { Keys: Keys } | { Steps: Control[] };
  cards: Card[];
  dialog: Dialog | null;
  ways_back: Action[];
  is_teaching: boolean;
  is_drilling: boolean;
  is_unsaved: boolean;
  wake_in: { secs: number; nanos: number } | null;
}

/** All that is on the screen. */
export interface Frame {
  view: View;
  board: Board;
  /** Those of the photograph: a grey byte for each, in a square. */
  pixels: () => Uint8Array | undefined;
}

/** The name of the command that a control stands for, if it has a plain one. */
export function commandOf({ action }: Control): string {
  const command = typeof action === "object" && "Command" in action ? action.Command : "";
  return typeof command === "string" ? command : "";
}
