// The names of the looks, which links and the element's `look` hold. `styles/looks.css` gives their colours.
import { text } from "../text/index.ts";

export const LOOKS = {
  plain: text("Plain"),
  embers: text("Embers"),
  aurora: text("Aurora"),
  ages: text("By age"),
  soft: text("Soft"),
  projector: text("Projector"),
};

export type Look = keyof typeof LOOKS;

export const isLook = (name: unknown): name is Look => typeof name === "string" && Object.hasOwn(LOOKS, name);
