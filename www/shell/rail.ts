import { t } from "../text/index.ts";
import { h } from "../ui/dom.ts";
import type { App } from "./app.ts";
import { commandButton } from "./command-button.ts";

/** The tools, and below them the commands that are used as often. */
export function rail(app: App): HTMLElement {
  const element = h("div", { className: "rail floating", role: "group", ariaLabel: t("Tools") });
  let end = () => {};
  const fill = () => {
    end();
    let shown: App;
    [shown, end] = app.branch();
    const buttons = (place: string) =>
      [...app.shell.commands]
        .filter((command) => command.place === place)
        .map((command) => commandButton(shown, command, { iconOnly: true }));
    const tools = buttons("tools");
    for (const tool of tools) tool.classList.add("tool");
    element.replaceChildren(...tools, h("span", { className: "divider" }), ...buttons("rail"));
  };
  app.shell.commandsChanged.listen(fill, app.signal);
  fill();
  return element;
}
