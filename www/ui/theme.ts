import type { Theme } from "../generated/vivarium.js";

export const darkScheme = (): MediaQueryList => matchMedia("(prefers-color-scheme: dark)");
export const reducedMotion = (): MediaQueryList => matchMedia("(prefers-reduced-motion: reduce)");

/** The custom property that gives each of the board's colours. */
const TOKENS = {
  background: "--board",
  cell: "--cell",
  gridLine: "--grid-line",
  outside: "--outside",
  edge: "--edge",
  born: "--born",
  dying: "--dying",
  young: "--young",
  grown: "--grown",
  glow: "--glow",
  afterglow: "--afterglow",
};
const NUMBERS = ["ageing", "trail", "roundness"];

/** An unseen child whose text colour is `colour`, which makes the browser work that colour out. */
function addProbe(parent: Element, colour: string): HTMLElement {
  const probe = document.createElement("span");
  probe.style.cssText = `position: absolute; visibility: hidden; forced-color-adjust: none; color: ${colour}`;
  return parent.appendChild(probe);
}

function computed(parent: Element, colour: string): string {
  const probe = addProbe(parent, colour);
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** Any CSS colour as 0xrrggbb. Most compute to `rgb(255, 0, 0)`, and mixing turns the rest to `color(srgb 1 0 0)`. */
function rgbOf(parent: Element, colour: string): number {
  const plain = computed(parent, colour);
  const isRgb = plain.startsWith("rgb");
  const written = isRgb ? plain : computed(parent, `color-mix(in srgb, ${colour}, ${colour})`);
  const scale = isRgb ? 1 : 255;
  const channels = written.match(/-?[\d.]+(e-?\d+)?/g)?.slice(0, 3) ?? [];
  return channels.reduce((rgb, channel) => rgb * 256 + Math.round(Math.min(Math.max(+channel * scale, 0), 255)), 0);
}

/** The board's look, from the stylesheet's tokens. An element that is not in the page has none, and gets black. */
export function themeOf(element: Element): Theme {
  const colours = Object.entries(TOKENS).map(([name, token]) => [name, rgbOf(element, `var(${token})`)]);
  const style = getComputedStyle(element);
  return Object.fromEntries([
    ...colours,
    ...NUMBERS.map((name) => [name, Number(style.getPropertyValue(`--${name}`))]),
  ]);
}

/** Tells when the surrounding page changes a colour. No event says so, but the end of a transition does. */
export function watchTheme(element: Element, listener: () => void): void {
  for (const token of Object.values(TOKENS)) {
    const probe = addProbe(element, `var(${token})`);
    probe.style.transition = "color 1ms";
    probe.addEventListener("transitionend", listener);
  }
}
