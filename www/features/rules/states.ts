// The state that the Draw tool paints, under a rule with more than two.
import type { App } from "../../shell/app.ts";
import { t, translate } from "../../text/index.ts";
import { h, uniqueId } from "../../ui/dom.ts";
import { swatch } from "../../ui/swatch.ts";

export function statePicker(app: App): HTMLElement {
  const swatches = h("div", { className: "segmented states" });
  const picker = h("fieldset", { className: "field" }, h("legend", null, t("State to draw")), swatches);
  const group = uniqueId();
  app.watch(
    ({ ruleParts, colours }) => ({
      names: ruleParts.stateNames.map((name) => name && translate(name)),
      colours: colours.slice(1),
    }),
    ({ names, colours }) => {
      picker.hidden = colours.length < 2;
      const choices = colours.map((colour, index) => {
        const state = index + 1;
        const onchange = () => {
          app.stage.setTools({ drawState: state });
          app.stage.use(app.stage.drawTool);
        };
        const input = h("input", { type: "radio", name: group, checked: state === app.state.drawState, onchange });
        return h("label", null, input, swatch(colour), names[index] ?? String(state));
      });
      swatches.replaceChildren(...choices);
    },
  );
  app.watch(
    (state) => state.drawState,
    (state) => Object.assign(swatches.querySelectorAll("input")[state - 1] ?? {}, { checked: true }),
  );
  return picker;
}
