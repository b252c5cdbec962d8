import { h } from "./dom.ts";
import "./swatch.css";

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

export function swatch(colour: number): HTMLElement {
  const element = h("span", { className: "swatch" });
  element.style.background = cssColour(colour);
  return element;
}
