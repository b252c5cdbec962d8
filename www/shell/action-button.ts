// LEGACY: use ActionButton.
import { button } from "../ui/button.ts";
import { type Action, shortcutOf } from "./actions.ts";
import type { App } from "./app.ts";

/** A button that runs an action, and follows whether it is enabled and checked. */
export function actionButton(app: App, action: Action, look: { iconOnly?: boolean } = {}): HTMLButtonElement {
  const isEnabled = () => action.enabled?.(app.state) !== false;
  const run = () => isEnabled() && action.run();
  const element = button({ ...action, ...look, shortcut: shortcutOf(action), run });
  const refresh = () => {
    // Unlike `disabled`, this keeps the focus on a button that has just used itself up, as Back can.
    element.ariaDisabled = isEnabled() ? null : "true";
    element.ariaPressed = action.checked ? String(action.checked(app.state)) : null;
  };
  app.watch((state) => `${isEnabled()}${action.checked?.(state)}`, refresh);
  app.onTool(refresh);
  return element;
}
