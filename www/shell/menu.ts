import { Menu } from "lucide-static";
import { t } from "../text/index.ts";
import { button } from "../ui/button.ts";
import { h } from "../ui/dom.ts";
import { keyOf } from "../ui/keys.ts";
import { actionButton } from "./action-button.ts";
import { type Action, shortcutOf } from "./actions.ts";
import type { App } from "./app.ts";

const GROUPS: Action["place"][] = ["file", "edit", "view", "help"];

export function menu(app: App): HTMLElement {
  const groups = () => GROUPS.map((place) => [...app.shell.actions].filter((action) => action.place === place));
  const holder = popMenu(app, t("Menu"), Menu, groups);
  holder.className = "more floating";
  return holder;
}

/** A button that opens a list of actions. */
export function popMenu(app: App, label: string, icon: string, groupsOf: () => Action[][]): HTMLElement {
  const list = h("div", { className: "menu floating", popover: "auto", role: "group", ariaLabel: label });
  const opener = button({ label, icon, iconOnly: true, repeats: true, run: () => {} });
  opener.popoverTargetElement = list;
  let close = () => {};
  list.addEventListener("beforetoggle", (event) => {
    close();
    if ((event as ToggleEvent).newState !== "open") return;
    let shown: App;
    [shown, close] = app.branch();
    const groups = groupsOf();
    const item = (action: Action) => {
      const run = () => {
        list.hidePopover();
        return action.run();
      };
      const element = actionButton(shown, { ...action, run });
      element.removeAttribute("title");
      element.append(h("kbd", { ariaHidden: "true" }, shortcutOf(action)));
      return element;
    };
    list.replaceChildren(...groups.filter((group) => group.length).map((group) => h("div", null, ...group.map(item))));
  });
  // A press on the board that dismisses the menu does nothing else.
  const dismiss = (event: Event) => {
    if (!list.matches(":popover-open")) return;
    event.stopPropagation();
    list.hidePopover();
  };
  app.stage.element.addEventListener("pointerdown", dismiss, { capture: true, signal: app.signal });
  const holder = h("div", null, opener, list);
  holder.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[keyOf(event)];
    if (!step || !list.matches(":popover-open")) return;
    event.preventDefault();
    const items = [...list.querySelectorAll("button")];
    const from = items.indexOf(document.activeElement as HTMLButtonElement);
    items.at(from < 0 ? Math.min(step, 0) : (from + step) % items.length)?.focus();
  });
  return holder;
}
