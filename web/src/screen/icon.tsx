// Icons. The controller draws those that the desktop has too, and the rest are here.

import type { VNode } from "preact";
import { icon } from "../../wasm/ninefold_web";
import { type Control, commandOf, type Picture } from "../engine/view";
import { Drawing } from "./picture";

const FRAME = "M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3z";
const CIRCLE = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
const TRAY = "M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3";
const CRATE = "M3 4h18v4H3zM5 8v12h14V8";

/** Lines on a square of 24 units, by the name of a command or of the page's own button. */
const LINES: Record<string, string> = {
  Menu: "M4 7h16M4 12h16M4 17h16",
  Close: "M6 6l12 12M18 6L6 18",
  More: "M7 14l5-5 5 5",
  ChooseGrade: "M5 20v-5M12 20V10M19 20V4",
  Recent: `${CIRCLE}M12 7v5l3 2`,
  Daily: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4M12 15.2h.01",
  Progress: "M4 4v16h16M8 15l3.5-4 3 2.5L19 8",
  Practise: `${CIRCLE}M7.5 12a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M12 12h.01`,
  Share: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  Restart: "M4.5 9A8 8 0 1 1 4 13M4 4v5h5",
  Candidates: `${FRAME}M8 8h.1M12 8h.1M16 8h.1M8 12h.1M12 12h.1M16 12h.1M8 16h.1M12 16h.1M16 16h.1`,
  Pairs: `${FRAME}M9.5 9v6M14.5 9v6`,
  ConflictShading: "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.1",
  SelectAll: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9h6v6H9z",
  Copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  Paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  Export: `${TRAY}M12 4v11M8 11l4 4 4-4`,
  Import: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  Photograph: "M3 8h4l2-3h6l2 3h4v12H3zM8.5 13.5a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  Print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  RevealCell: "M2 12q10-13 20 0q-10 13-20 0zM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  Rewind: "M11 6l-7 6 7 6zM20 6l-7 6 7 6z",
  WalkThrough: "M3 20h6v-5h5v-5h6V4",
  Solution: "M5 21V4M5 5h14l-3 4 3 4H5",
  EnterPuzzle: `${FRAME}M9 3v18M15 3v18M3 9h18M3 15h18`,
  EditPuzzle: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  Settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  BackUp: `${CRATE}M12 11v6M9.5 14.5L12 17l2.5-2.5`,
  Restore: `${CRATE}M12 17v-6M9.5 13.5L12 11l2.5 2.5`,
  Shortcuts: "M2.5 6h19v12h-19zM6.5 10h.1M10 10h.1M14 10h.1M17.5 10h.1M8 14.5h8",
};

const shared = new Map<string, Picture>();

export function Icon({ name }: { name: string }): VNode {
  const d = LINES[name];
  if (d) {
    return (
      <svg class="icon lines" viewBox="0 0 24 24" aria-hidden="true">
        <path d={d} />
      </svg>
    );
  }
  const picture: Picture = shared.get(name) ?? JSON.parse(icon(name));
  shared.set(name, picture);
  return <Drawing picture={picture} kind="icon" />;
}

export function IconOf({ control }: { control: Control }): VNode | null {
  const name = commandOf(control) in LINES ? commandOf(control) : control.icon;
  return name ? <Icon name={name} /> : null;
}
