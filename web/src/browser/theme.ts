// Gives the style sheets the board's colours.

import { palette } from "../../wasm/ninefold_web";
import type { Colour, View } from "../engine/view";

export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function applyTheme(theme: View["theme"]): void {
  const root = document.documentElement;
  const shown = theme === "system" ? (systemIsDark.matches ? "dark" : "light") : theme;
  if (root.dataset.theme === shown) return;
  root.dataset.theme = shown;
  for (const [name, [light, dark]] of JSON.parse(palette()) as [string, Colour][]) {
    root.style.setProperty(`--${name}`, shown === "dark" ? dark : light);
  }
  const bar = document.querySelector("meta[name=theme-color]");
  bar?.setAttribute("content", root.style.getPropertyValue("--window"));
}
