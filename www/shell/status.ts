import { t } from "../text/index.ts";
import { formatCount, formatExact } from "../text/numbers.ts";
import { h } from "../ui/dom.ts";
import type { App, State } from "./app.ts";

/** Below this, a rate is shown with a decimal. */
const SLOW_RATE = 9.5;

/** The name, and the figures. A press on them shows every digit and offers to go to a generation. */
export function status(app: App): HTMLElement {
  const figure = (name: string, className: string, select: (state: State) => string) => {
    const value = h("span", { className: "value" });
    app.watch(select, (shown) => value.replaceChildren(shown));
    return h("span", { className: `figure ${className}` }, h("span", { className: "name" }, name), " ", value, " ");
  };
  const rate = figure(t("Per second"), "rate", ({ rate }) => {
    if (!rate) return "…";
    return rate < SLOW_RATE ? formatExact(Math.round(rate * 10) / 10) : formatCount(Number(rate.toPrecision(3)));
  });
  const rule = figure(t("Rule"), "rule", (state) => state.rule);
  app.watch(
    ({ playing, rule, world }) => [!playing, rule === "B3/S23" || world !== null],
    (hidden) => {
      [rate.hidden, rule.hidden] = hidden;
    },
  );
  const onclick = () => app.shell.runAction("G");
  const figures = h(
    "button",
    { type: "button", className: "figures", title: `${t("Go to generation…")} (G)`, onclick },
    figure(t("Generation"), "generation", (state) => formatCount(state.generation)),
    figure(t("Population"), "population", (state) => formatCount(state.population)),
    rule,
    rate,
  );
  const name = h(
    "h1",
    null,
    h("img", { src: "icon.svg", alt: "", width: 28, height: 28 }),
    h("span", null, "Vivarium"),
  );
  return h("div", { className: "status floating" }, name, figures, app.shell.caption);
}
