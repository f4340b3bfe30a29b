// Two fingers zoom and move the board alone, so that the keys stay in reach.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const MOST_ZOOM = 4;

type Point = [x: number, y: number];

/** The middle of two fingers, and how far apart they are. */
function spanOf(fingers: Map<number, Point>): [Point, number] | undefined {
  const [one, other] = fingers.values();
  if (!one || !other) return undefined;
  const middle: Point = [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
  return [middle, Math.hypot(one[0] - other[0], one[1] - other[1]) || 1];
}

export function Lens({
  resetBy,
  children,
}: {
  resetBy: string;
  children: ComponentChildren;
}): VNode {
  const lens = useRef<HTMLDivElement>(null);
  const fingers = useRef(new Map<number, Point>()).current;
  /** The shift is a share of the stage, so that it holds when the phone is turned. */
  const view = useRef({ zoom: 1, shift: [0, 0] as Point }).current;
  useLayoutEffect(() => {
    Object.assign(view, { zoom: 1, shift: [0, 0] });
    lens.current?.style.removeProperty("transform");
  }, [resetBy]);

  const follow = (event: PointerEvent): void => {
    if (event.pointerType !== "touch") return;
    const before = fingers.has(event.pointerId) && spanOf(fingers);
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    const after = spanOf(fingers);
    if (!before || !after) return;
    const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    const zoom = Math.min(Math.max((view.zoom * after[1]) / before[1], 1), MOST_ZOOM);
    // What was between the fingers stays between them.
    const shifted = (axis: 0 | 1, start: number, length: number): number => {
      const [from, to] = [(before[0][axis] - start) / length, (after[0][axis] - start) / length];
      return Math.min(Math.max(to - ((from - view.shift[axis]) * zoom) / view.zoom, 1 - zoom), 0);
    };
    const [x, y] = [shifted(0, left, width), shifted(1, top, height)];
    Object.assign(view, { zoom, shift: [x, y] });
    lens.current?.style.setProperty(
      "transform",
      `translate(${100 * x}%, ${100 * y}%) scale(${zoom})`,
    );
  };
  const lift = (event: PointerEvent): boolean => fingers.delete(event.pointerId);
  return (
    <div
      class="stage"
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      <div class="lens" ref={lens}>
        {children}
      </div>
    </div>
  );
}
