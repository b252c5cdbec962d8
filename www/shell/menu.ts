// LEGACY: use PopMenu.
import { h, render } from "preact";
import type { Action } from "../state/actions.ts";
import { PopMenu } from "../widgets/action-buttons.tsx";
import type { Action as Old } from "./actions.ts";
import type { App } from "./app.ts";

export function popMenu(app: App, label: string, icon: string, groupsOf: () => Old[][]): HTMLElement {
  const holder = document.createElement("div");
  render(h(PopMenu, { label, icon, groups: groupsOf() as Action[][] }), holder);
  app.signal.addEventListener("abort", () => render(null, holder));
  return holder;
}
