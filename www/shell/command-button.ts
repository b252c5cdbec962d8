import { button } from "../ui/button.ts";
import type { App } from "./app.ts";
import { type Command, shortcutOf } from "./commands.ts";

/** A button that runs a command, and follows whether it is enabled and checked. */
export function commandButton(app: App, command: Command, look: { iconOnly?: boolean } = {}): HTMLButtonElement {
  const isEnabled = () => command.enabled?.(app.state) !== false;
  const run = () => isEnabled() && command.run();
  const element = button({ ...command, ...look, shortcut: shortcutOf(command), run });
  const refresh = () => {
    // Unlike `disabled`, this keeps the focus on a button that has just used itself up, as Back can.
    element.ariaDisabled = isEnabled() ? null : "true";
    element.ariaPressed = command.checked ? String(command.checked(app.state)) : null;
  };
  app.watch((state) => `${isEnabled()}${command.checked?.(state)}`, refresh);
  app.onTool(refresh);
  return element;
}

/** A click leaves the focus on the board, so that Space still plays and the arrows still move. */
export function keepFocusOnBoard(app: App, bar: HTMLElement): HTMLElement {
  bar.addEventListener("mousedown", (event) => {
    if (!(event.target as Element).closest("button")) return;
    event.preventDefault();
    app.stage.canvas.focus();
  });
  return bar;
}
