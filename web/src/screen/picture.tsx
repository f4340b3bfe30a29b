// The controller's figures, as SVG. There are hundreds, so they bypass Preact.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board, Figure, Picture } from "../engine/view";

type Attributes = Record<string, string | number | false | undefined>;

function attributesOf(figure: Figure): Attributes {
  const [light] = figure.paint;
  if ("text" in figure) {
    const { x, y, size, anchor, is_bold } = figure;
    return {
      x,
      y,
      fill: light,
      "text-anchor": anchor,
      "font-size": size,
      "font-weight": is_bold && 600,
    };
  }
  const { d, stroke } = figure;
  if (!stroke) return { d, fill: light };
  const { width, cap, dash } = stroke;
  return {
    d,
    stroke: light,
    "stroke-width": width,
    "stroke-linecap": cap,
    "stroke-dasharray": dash?.join(" "),
  };
}

/** It carries its dark colour as `color`, and the style sheet switches to that. */
function elementOf(figure: Figure): SVGElement {
  const { paint, opacity } = figure;
  const element = document.createElementNS(
    "http://www.w3.org/2000/svg",
    "text" in figure ? "text" : "path",
  );
  if ("text" in figure) element.textContent = figure.text;
  // Unlike `opacity`, these need no layer of their own.
  const fade = "stroke" in figure && figure.stroke ? "stroke-opacity" : "fill-opacity";
  const all = { ...attributesOf(figure), color: paint[1], [fade]: opacity < 100 && opacity / 100 };
  for (const [name, value] of Object.entries(all)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  return element;
}

export function Drawing({ picture, kind }: { picture: Picture; kind: string }): VNode {
  const svg = useRef<SVGSVGElement>(null);
  useLayoutEffect(
    () => svg.current?.replaceChildren(...picture.elements.map(elementOf)),
    [picture],
  );
  return (
    <svg
      ref={svg}
      class={`drawing ${kind}`}
      viewBox={picture.view_box.join(" ")}
      aria-hidden="true"
    />
  );
}

/** The board's picture. It must be given every board, since each is a change from the last. */
export function BoardDrawing({
  board,
  place,
}: {
  board: Board;
  place: Record<string, string>;
}): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const elements = useRef(new Map<number, SVGElement>()).current;
  useLayoutEffect(() => {
    if (svg.current) patch(svg.current, elements, board);
  }, [board]);
  return (
    <svg
      ref={svg}
      class="drawing"
      style={place}
      viewBox={board.view_box.join(" ")}
      aria-hidden="true"
    />
  );
}

function patch(svg: SVGElement, elements: Map<number, SVGElement>, { keys, fresh }: Board): void {
  const wanted = new Set(keys);
  for (const [key, element] of elements) {
    if (wanted.has(key)) continue;
    element.remove();
    elements.delete(key);
  }
  for (const [key, figure] of fresh) if (!elements.has(key)) elements.set(key, elementOf(figure));
  let next = svg.firstChild;
  for (const key of keys) {
    const element = elements.get(key);
    if (element === next) next = element.nextSibling;
    else if (element) svg.insertBefore(element, next);
  }
}
