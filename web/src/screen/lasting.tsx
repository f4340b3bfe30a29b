import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

interface LastingProps {
  /** All that its children depend on. */
  on: unknown;
  children: ComponentChildren;
}

/** Each view is new through and through, but most of the screen need not be drawn again. */
export function Lasting({ on, children }: LastingProps): ComponentChildren {
  return useMemo(() => children, [JSON.stringify(on)]);
}
