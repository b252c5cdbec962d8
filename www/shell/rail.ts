import { t } from "../text/index.ts";
import { h } from "../ui/dom.ts";
import { placedButtons } from "./action-button.ts";
import type { App } from "./app.ts";

/** The tools, and below them the actions that are used as often. */
export function rail(app: App): HTMLElement {
  const element = h("div", { className: "rail floating", role: "group", ariaLabel: t("Tools") });
  let end = () => {};
  const fill = () => {
    end();
    let shown: App;
    [shown, end] = app.branch();
    const buttons = (place: "tools" | "rail") => placedButtons(shown, place, { iconOnly: true });
    const tools = buttons("tools");
    for (const tool of tools) tool.classList.add("tool");
    element.replaceChildren(...tools, h("span", { className: "divider" }), ...buttons("rail"));
  };
  app.shell.actionsChanged.listen(fill, app.signal);
  fill();
  return element;
}
