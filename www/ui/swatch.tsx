import "./swatch.css";

/** From 0xrrggbb. */
export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

export function Swatch({ colour }: { colour: number }) {
  return <span class="swatch" style={{ background: cssColour(colour) }} />;
}
