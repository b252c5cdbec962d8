import type { WorldState } from "../../generated/vivarium.js";
import { t, translate } from "../../text/index.ts";
import { h } from "../../ui/dom.ts";
import { swatch } from "../../ui/swatch.ts";
import "./legend.css";

/** What a world's colours mean, which can depend on its settings. */
export function worldLegend(): { node: HTMLElement; show(state: WorldState): void } {
  const node = h("ul", { className: "legend", ariaLabel: t("Legend") });
  const show = ({ legend }: WorldState) =>
    node.replaceChildren(...legend.map((key) => h("li", null, swatch(key.colour), translate(key.label))));
  return { node, show };
}
