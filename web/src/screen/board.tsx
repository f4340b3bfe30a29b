// The board: a picture, under a grid that takes the pointer and speaks to screen readers.

import type { VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { focusBoard } from "../browser/keyboard";
import type { Box, Frame } from "../engine/view";
import { Act, keepFocus } from "./button";
import { draw } from "./picture";
import { Pointer, pointAt } from "./pointer";

/** A cell's side in the picture. */
const CELL = 1000;

/** The style that lays `inner` over an element that shows `outer`. */
function within([x, y, width, height]: Box, outer: Box): Record<string, string> {
  const share = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  return {
    left: share(x - outer[0], outer[2]),
    top: share(y - outer[1], outer[3]),
    width: share(width, outer[2]),
    height: share(height, outer[3]),
  };
}

export function Board({ frame }: { frame: Frame }): VNode {
  const { board, figures } = frame;
  const { size, view_box: whole, bare_box: bare } = board;
  const shape = { "--aspect": bare[2] / bare[3], "--labelled": bare[2] / whole[2] };
  return (
    <div class="stage">
      <div class="board" style={shape}>
        <svg class="drawing" style={within(whole, bare)} viewBox={whole.join(" ")} aria-hidden="true">
          {Array.from(figures, ([key, figure]) => draw(figure, key))}
        </svg>
        <Cells frame={frame} place={within([0, 0, size * CELL, size * CELL], bare)} />
      </div>
    </div>
  );
}

function Cells({ frame, place }: { frame: Frame; place: Record<string, string> }): VNode {
  const { board, view } = frame;
  const act = useContext(Act);
  const pointer = useMemo(() => new Pointer(act), [act]);
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusBoard();
  }, [board.cursor]);

  const selected = new Set(board.selected);
  const lines = [...Array(board.size).keys()];
  const cell = (row: number, column: number): VNode => {
    const index = row * board.size + column;
    const isCursor = index === board.cursor;
    return (
      <div
        role="gridcell"
        tabIndex={isCursor ? 0 : -1}
        aria-label={isCursor && view.clues ? `${board.cells[index]}. ${view.clues}` : board.cells[index]}
        aria-selected={selected.has(index)}
        style={board.is_won ? { "--wave": (row + column) / board.size } : undefined}
        // A screen reader clicks with no pointer.
        onClick={(event) => event.detail === 0 && act(pointAt(board, index, "Press"))}
      />
    );
  };
  return (
    <div
      ref={grid}
      role="grid"
      aria-label="Sudoku board"
      aria-multiselectable="true"
      class={board.is_won ? "cells won" : "cells"}
      style={place}
      onPointerDown={(event) => {
        focusBoard();
        pointer.down(event, board);
      }}
      onPointerMove={(event) => pointer.move(event, board)}
      onPointerUp={() => pointer.up(board)}
      onPointerCancel={() => pointer.cancel()}
      onMouseDown={keepFocus}
      onContextMenu={(event) => event.preventDefault()}
    >
      {lines.map((row) => (
        <div role="row" key={row}>
          {lines.map((column) => cell(row, column))}
        </div>
      ))}
    </div>
  );
}
