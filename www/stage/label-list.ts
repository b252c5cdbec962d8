// The labels as a list for screen readers and the keyboard. It comes into view when it has the focus.
import type { Label } from "../generated/vivarium.js";
import { t } from "../text/index.ts";
import { button } from "../ui/button.ts";
import { h } from "../ui/dom.ts";
import type { Stage } from "./stage.ts";

export const nameOf = ({ at, to, text }: Label): string =>
  to ? t("Arrow from {0}, {1} to {2}, {3}", ...at, ...to) : text;

export function jumpTo(stage: Stage, { at, to }: Label): void {
  const { viewport } = stage;
  const [x, y] = (to ?? at).map(Math.round);
  stage.setFollowing(false);
  stage.moveTo(viewport.fitted({ x, y, width: 1, height: 1 }, Math.max(viewport.camera.zoom, 1)), undefined, true);
}

export function addLabelList(stage: Stage, signal?: AbortSignal): void {
  const details = stage.overlay.appendChild(h("details", { className: "label-list", hidden: true }));
  let shown: Label[] | undefined;
  const fill = () => {
    const { labels } = stage.state;
    if (labels === shown) return;
    shown = labels;
    details.hidden = !labels?.length;
    const items = (labels ?? []).map((label) =>
      h("li", null, button({ label: nameOf(label), run: () => jumpTo(stage, label) })),
    );
    details.replaceChildren(h("summary", null, t("Labels: {0}", items.length)), h("ul", null, ...items));
  };
  stage.changed.listen(fill, signal);
  signal?.addEventListener("abort", () => details.remove());
  fill();
}
