// Whatever stands over the game: it rises from the bottom of a phone, and is centred elsewhere.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button";

interface SheetProps {
  title: string;
  close: () => void;
  children: ComponentChildren;
  footer?: ComponentChildren;
}

export function Sheet({ title, close, children, footer }: SheetProps): VNode {
  const sheet = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = sheet.current;
    dialog?.showModal();
    const wanted = ["textarea", "footer .pill", ".entry[aria-pressed=true]", ".entry", ".body"];
    const first = wanted.map((it) => dialog?.querySelector<HTMLElement>(it)).find(Boolean);
    first?.focus({ focusVisible: matchMedia("(hover)").matches } as FocusOptions);
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={sheet}
      aria-labelledby="sheet-title"
      // One that has given way to another sheet must not close that.
      onClose={() => sheet.current && close()}
      onKeyDown={moveFocus}
      // Only the backdrop is the dialog's own.
      onClick={(event) => event.target === sheet.current && close()}
    >
      <div class="top">
        <h2 id="sheet-title">{title}</h2>
        <IconButton icon="Close" label="Close" press={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it */}
      <div class="body" tabIndex={0}>
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}

/** The arrows go along a list. */
function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const entries = [...document.querySelectorAll<HTMLElement>("dialog .entry")];
  const at = entries.indexOf(event.target as HTMLElement);
  if (!step || at < 0) return;
  event.preventDefault();
  entries[at + step]?.focus();
}
