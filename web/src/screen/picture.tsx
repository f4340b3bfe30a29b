// The controller's figures, as SVG.

import type { VNode } from "preact";
import type { Figure, Picture } from "../engine/view";

/** Preact passes over a node that it has seen before. */
const drawn = new WeakMap<Figure, VNode>();

/** Each figure carries its dark colour as `color`, and the style sheet switches to that. */
function node(figure: Figure, key: number): VNode {
  const [light, dark] = figure.paint;
  const common = { color: dark, opacity: figure.opacity < 100 ? figure.opacity / 100 : undefined };
  if ("text" in figure) {
    const { x, y, size, anchor, is_bold, text } = figure;
    const font = { "font-size": size, "font-weight": is_bold ? 600 : undefined };
    return (
      <text key={key} x={x} y={y} text-anchor={anchor} fill={light} {...font} {...common}>
        {text}
      </text>
    );
  }
  if (!figure.stroke) return <path key={key} d={figure.d} fill={light} {...common} />;
  const { width, cap, dash } = figure.stroke;
  const pen = { "stroke-width": width, "stroke-linecap": cap, "stroke-dasharray": dash?.join(" ") };
  return <path key={key} d={figure.d} stroke={light} {...pen} {...common} />;
}

export function draw(figure: Figure, key: number): VNode {
  const known = drawn.get(figure) ?? node(figure, key);
  drawn.set(figure, known);
  return known;
}

export function Drawing({ picture, kind }: { picture: Picture; kind: string }): VNode {
  return (
    <svg class={`drawing ${kind}`} viewBox={picture.view_box.join(" ")} aria-hidden="true">
      {picture.elements.map(draw)}
    </svg>
  );
}
