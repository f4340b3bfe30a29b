// From fingers and mice on the board to the controller's gestures.

import type { Action, Gesture } from "../engine/protocol";
import type { Board } from "../engine/view";

const DOUBLE_MS = 320;
export const HOLD_MS = 450;
/** The share of a cell's edge that a drag passes over, so that a diagonal takes no corners. */
const DRAG_MARGIN = 0.12;

interface Touch {
  pointer: number;
  cell: number;
  /** The press is yet to be sent. */
  isPending: boolean;
  hold?: number;
}

export function pointAt(size: number, cell: number, gesture: Gesture): Action {
  return { Point: [`r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`, gesture] };
}

/** During a touch, an event's target stays the cell where it began. */
function cellAt(event: PointerEvent, size: number, margin: number): number | undefined {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const x = ((event.clientX - box.left) / box.width) * size;
  const y = ((event.clientY - box.top) / box.height) * size;
  const isClear = (at: number): boolean =>
    at >= 0 && at < size && at % 1 >= margin && at % 1 <= 1 - margin;
  return isClear(x) && isClear(y) ? Math.floor(y) * size + Math.floor(x) : undefined;
}

export class Pointer {
  readonly #act: (action: Action) => void;
  #touch: Touch | undefined;
  #lastTap = { words: "", at: 0 };

  constructor(act: (action: Action) => void) {
    this.#act = act;
  }

  down(event: PointerEvent, board: Board): void {
    // A second finger means a pinch.
    this.cancel();
    const cell = cellAt(event, board.size, 0);
    if (cell === undefined || !event.isPrimary || event.button === 1) return;
    const send = (gesture: Gesture): void => this.#act(pointAt(board.size, cell, gesture));
    const isPending = event.pointerType !== "mouse" && board.writes_on_press;
    // If the cell has changed, a key came between the taps.
    const words = board.cells[cell] ?? "";
    const isDouble =
      words === this.#lastTap.words && event.timeStamp - this.#lastTap.at < DOUBLE_MS;
    this.#lastTap = { words, at: event.timeStamp };
    this.#touch = { pointer: event.pointerId, cell, isPending };
    if (isPending) {
      if (board.is_drawing) return;
      this.#touch.hold = setTimeout(() => {
        this.cancel();
        send("RightClick");
      }, HOLD_MS);
    } else if (event.button === 2) send("RightClick");
    else if (event.shiftKey || event.ctrlKey || event.metaKey) send("Toggle");
    else send(isDouble && !board.writes_on_press ? "DoubleClick" : "Press");
  }

  move(event: PointerEvent, board: Board): void {
    const [touch, cell] = [this.#touch, cellAt(event, board.size, DRAG_MARGIN)];
    if (touch?.pointer !== event.pointerId || event.buttons !== 1) return;
    if (cell === undefined || cell === touch.cell) return;
    if (touch.isPending && !board.is_drawing) {
      this.cancel();
      return;
    }
    if (touch.isPending) this.#act(pointAt(board.size, touch.cell, "Press"));
    [touch.cell, touch.isPending, this.#lastTap.words] = [cell, false, ""];
    this.#act(pointAt(board.size, cell, "DragOver"));
  }

  up(board: Board): void {
    if (this.#touch?.isPending) this.#act(pointAt(board.size, this.#touch.cell, "Press"));
    this.cancel();
  }

  cancel(): void {
    clearTimeout(this.#touch?.hold);
    this.#touch = undefined;
  }
}
