// From the browser's key events to the controller's.

import type { KeyPress } from "../engine/protocol";
import { IS_APPLE, type Session } from "../engine/session";

const NAMES: Record<string, string> = {
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Home: "Paging",
  End: "Paging",
  PageUp: "Paging",
  PageDown: "Paging",
  Clear: "Paging",
  Enter: "Enter",
  Escape: "Escape",
  Backspace: "Backspace",
  Delete: "Delete",
  F1: "F1",
};

function pressOf(event: KeyboardEvent): KeyPress {
  const command = IS_APPLE ? event.metaKey : event.ctrlKey;
  const typed = [...event.key].length === 1 ? event.key : null;
  // Alt on a Mac, or a Cyrillic layout, types another letter, so the key's place stands in.
  const latin = typed && /^[ -~]$/.test(typed) ? typed : /^Key(.)$/.exec(event.code)?.[1];
  return {
    key: NAMES[event.key] ?? (latin ? { Char: latin.toUpperCase() } : "Other"),
    place: /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? null,
    text: command || event.altKey ? null : typed,
    modifiers: { shift: event.shiftKey, command, alt: event.altKey },
  };
}

function isForBrowser(event: KeyboardEvent, { key, place, modifiers }: KeyPress): boolean {
  const letter = typeof key === "object" ? key.Char : "";
  if (IS_APPLE ? event.ctrlKey : event.metaKey) return true;
  // A paste comes as an event of its own, and selected text is the browser's to copy.
  if (modifiers.command) return letter === "V" || (letter === "C" && !!String(getSelection()));
  if (modifiers.alt) return event.key.startsWith("Arrow");
  // A button takes Space and Enter, and a text that scrolls takes the arrows.
  const isArrow = event.key.startsWith("Arrow") && place === null;
  const control = isArrow ? ".scrolls" : key === "Enter" || letter === " " ? "button" : "dialog";
  return event.target instanceof Element && event.target.matches(control);
}

export function listenToKeys(session: Session): void {
  document.addEventListener("keydown", (event) => {
    const press = pressOf(event);
    if (document.querySelector("dialog[open]") || isForBrowser(event, press)) return;
    if (!session.takes(press)) return;
    event.preventDefault();
    session.send({ Key: press });
    if (/^(Arrow|Escape)/.test(event.key)) focusBoard();
  });
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('.cells [tabindex="0"]')?.focus({ preventScroll: true });
}
