// The picture that a draft was read from.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type * as view from "../engine/view";
import { Drawing } from "./picture";

interface PhotoProps {
  photo: view.Photo;
  pixels: view.Frame["pixels"];
}

export function Photo({ photo, pixels }: PhotoProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const greys = pixels();
    if (canvas.current && greys) paint(canvas.current, greys);
  }, [JSON.stringify(photo.key)]);
  return (
    <div class="photo" role="img" aria-label="The picture that was read">
      <canvas ref={canvas} />
      <Drawing picture={photo.marks} kind="marks" />
    </div>
  );
}

function paint(canvas: HTMLCanvasElement, greys: Uint8Array): void {
  const side = Math.sqrt(greys.length);
  const image = new ImageData(side, side);
  image.data.fill(255);
  for (const [index, grey] of greys.entries()) image.data.fill(grey, 4 * index, 4 * index + 3);
  Object.assign(canvas, { width: side, height: side });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
