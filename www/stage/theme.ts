import type { Theme } from "../generated/vivarium.js";

export const darkScheme = (): MediaQueryList => matchMedia("(prefers-color-scheme: dark)");
export const reducedMotion = (): MediaQueryList => matchMedia("(prefers-reduced-motion: reduce)");

/** The board's colours, from the stylesheet's tokens. */
export function themeOf(element: Element): Theme {
  const style = getComputedStyle(element);
  const colour = (token: string) => {
    const digits = style.getPropertyValue(token).trim().slice(1);
    // The minifier writes #ffffff as #fff.
    return Number.parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16) || 0;
  };
  return {
    background: colour("--board"),
    cell: colour("--cell"),
    gridLine: colour("--grid-line"),
    outside: colour("--outside"),
    edge: colour("--edge"),
    born: colour("--born"),
    dying: colour("--dying"),
  };
}
