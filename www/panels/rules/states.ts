// The state that the Draw tool paints, under a rule with more than two.
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { h, uniqueId } from "../../ui/dom.ts";
import { swatch } from "../../ui/swatch.ts";

function namesOf(rule: string): string[] {
  if (/^WireWorld(:|$)/.test(rule)) return [t("Electron head"), t("Electron tail"), t("Wire")];
  if (!/History(:|$)/.test(rule)) return [];
  return [t("Alive"), t("Once alive"), t("Marked, alive"), t("Marked, dead"), t("Alive from the start"), t("Wall")];
}

export function statePicker(app: App): HTMLElement {
  const swatches = h("div", { className: "segmented states" });
  const picker = h("fieldset", { className: "field" }, h("legend", null, t("State to draw")), swatches);
  const group = uniqueId();
  app.watch(
    ({ rule, states, colours }) => ({ names: namesOf(rule), colours: [...colours].slice(1, states) }),
    ({ names, colours }) => {
      picker.hidden = colours.length < 2;
      if (app.drawState > colours.length) app.drawState = 1;
      const choices = colours.map((colour, index) => {
        const state = index + 1;
        const onchange = () => {
          app.drawState = state;
          app.stage.use(app.stage.drawTool);
        };
        const input = h("input", { type: "radio", name: group, checked: state === app.drawState, onchange });
        return h("label", null, input, swatch(colour), names[index] ?? String(state));
      });
      swatches.replaceChildren(...choices);
    },
  );
  return picker;
}
