// A starter in the reader's language. From then on, its names are their text like any other.
import type { Invention } from "../../generated/vivarium.js";
import { translate } from "../../text/index.ts";

export const localName = (marked: string): string => translate(marked).slice(1);

export function translatedStarter(starter: Invention): Invention {
  const renamed = <Named extends { name: string }>(named: Named) => ({ ...named, name: localName(`#${named.name}`) });
  const [title, about] = [starter.title, starter.about].map(translate);
  return { ...starter, title, about, kinds: starter.kinds.map(renamed), sliders: starter.sliders.map(renamed) };
}
