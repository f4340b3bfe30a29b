// The grid of described cells that lies over the board's picture.

// biome-ignore-all lint/a11y/useSemanticElements: a table would size its cells itself
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, and not their rows
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the document takes the keys

import type { VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { focusBoard } from "../browser/keyboard";
import type { Frame } from "../engine/view";
import { Act, keepFocus } from "./button";
import { Lasting } from "./lasting";
import { Pointer, pointAt } from "./pointer";

interface Cell {
  words: string;
  isCursor: boolean;
  isSelected: boolean;
}

export function Cells({ frame, place }: { frame: Frame; place: Record<string, string> }): VNode {
  const { board, view } = frame;
  const act = useContext(Act);
  const pointer = useMemo(() => new Pointer(act), [act]);
  const grid = useRef<HTMLDivElement>(null);
  const hasFocus = (): boolean => grid.current?.contains(document.activeElement) === true;
  useLayoutEffect(() => {
    if (hasFocus()) focusBoard();
  }, [board.cursor]);

  const selected = new Set(board.selected);
  const cells = board.cells.map((words, index): Cell => {
    const isCursor = index === board.cursor;
    const clues = isCursor && view.clues ? `. ${view.clues}` : "";
    return { words: words + clues, isCursor, isSelected: selected.has(index) };
  });
  const rows = Array.from({ length: board.size }, (_, row) =>
    cells.slice(row * board.size, (row + 1) * board.size),
  );
  return (
    <div
      ref={grid}
      role="grid"
      aria-label="Sudoku board"
      aria-multiselectable="true"
      class={board.is_won ? "cells won" : "cells"}
      style={place}
      onPointerDown={(event) => {
        if (!hasFocus()) focusBoard();
        // A message may have taken the room of the keys.
        if (view.cards.some((card) => card.rank === "Message")) act({ Command: "Dismiss" });
        pointer.down(event, board);
      }}
      onPointerMove={(event) => pointer.move(event, board)}
      onPointerUp={() => pointer.up(board)}
      onPointerCancel={() => pointer.cancel()}
      onMouseDown={keepFocus}
      onContextMenu={(event) => event.preventDefault()}
    >
      {rows.map((cells, row) => (
        <Lasting key={row} on={[cells, board.is_won]}>
          <Row row={row} cells={cells} isWon={board.is_won} />
        </Lasting>
      ))}
    </div>
  );
}

function Row({ row, cells, isWon }: { row: number; cells: Cell[]; isWon: boolean }): VNode {
  const [act, size] = [useContext(Act), cells.length];
  return (
    <div role="row">
      {cells.map(({ words, isCursor, isSelected }, column) => (
        <div
          key={column}
          role="gridcell"
          tabIndex={isCursor ? 0 : -1}
          aria-label={words}
          aria-selected={isSelected}
          style={isWon ? { "--wave": (row + column) / size } : undefined}
          // A screen reader clicks with no pointer.
          onClick={(event) =>
            event.detail === 0 && act(pointAt(size, row * size + column, "Press"))
          }
        />
      ))}
    </div>
  );
}
