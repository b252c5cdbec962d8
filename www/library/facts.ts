// A pattern's behaviour in words.
import { t, text } from "../text/index.ts";
import { formatExact } from "../text/numbers.ts";
import type { Behaviour, Signal } from "./entry.ts";
import { speedOf } from "./identity.ts";

/** The heading of each kind, and what the word means. */
export const KINDS: Record<Behaviour["kind"], [string, string]> = {
  "still life": [text("Still lifes"), text("They never change.")],
  oscillator: [text("Oscillators"), text("They come back to where they began.")],
  spaceship: [text("Spaceships"), text("They travel. The speed c is one cell a generation.")],
  gun: [text("Guns"), text("They fire spaceships for ever.")],
  puffer: [text("Puffers"), text("They travel, and leave something behind.")],
  methuselah: [text("Methuselahs"), text("They start small, and take a long time to settle.")],
  growth: [text("Endless growth"), text("They never stop growing.")],
  part: [text("Parts"), text("Stamp one near a stream of gliders, and press “Make it fit”.")],
  synthesis: [text("Syntheses"), text("Gliders can build things.")],
  machine: [text("Machines"), text("They are made of guns and parts.")],
};

const ARROWS = { NE: "↗", NW: "↖", SE: "↘", SW: "↙" };

/** The selector keeps a phone from drawing the arrow as an emoji. */
const inWords = (signal: Signal) =>
  "glider" in signal ? `${t("Glider")} ${ARROWS[signal.heading]}\ufe0e` : "Herschel";

export function factsOf(pattern: Behaviour): string[] {
  switch (pattern.kind) {
    case "still life":
      return [];
    case "oscillator":
    case "gun":
      return [t("Period {0}", pattern.period)];
    case "spaceship":
    case "puffer":
      return [t("Period {0}", pattern.period), speedOf(pattern.period, ...pattern.travel)];
    case "methuselah":
      return [t("Lasts {0} generations", formatExact(pattern.lifespan))];
    case "growth":
      return [pattern.power === 1 ? t("Linear growth") : t("Quadratic growth")];
    case "part":
      return [
        pattern.period > 1 && t("Period {0}", pattern.period),
        t("In: {0}", inWords(pattern.takes)),
        pattern.gives.length > 0 && t("Out: {0}", pattern.gives.map(inWords).join(", ")),
        pattern.repeat && t("Ready again after {0} generations", pattern.repeat),
      ].filter((fact) => typeof fact === "string");
    case "synthesis":
      return [t("{0} gliders", pattern.gliders)];
    case "machine":
      return [t("Period {0}", pattern.period)];
  }
}
