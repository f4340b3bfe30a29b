// The board: a picture, under a grid that takes the pointer and speaks to screen readers.

import type { VNode } from "preact";
import type { Box, Frame } from "../engine/view";
import { Cells } from "./cells";
import { Lens } from "./lens";
import { BoardDrawing } from "./picture";

/** A cell's side in the picture. */
const CELL = 1000;
const CONFETTI = 42;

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
  const { size, view_box: whole, bare_box: bare } = frame.board;
  return (
    // Another puzzle starts whole. A draft's title is only that of the tool in hand.
    <Lens resetBy={`${frame.view.pause && frame.view.title} ${size}`}>
      <div class="board" style={{ "--labelled": bare[2] / whole[2] }}>
        <BoardDrawing board={frame.board} place={within(whole, bare)} />
        <Cells frame={frame} place={within([0, 0, size * CELL, size * CELL], bare)} />
        {frame.board.is_won && <Confetti />}
      </div>
    </Lens>
  );
}

function Confetti(): VNode {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i key={index} style={{ "--index": index, "--reach": 20 + (index % 7) * 5 }} />
      ))}
    </div>
  );
}
