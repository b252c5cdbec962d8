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
