// The tabs, and the one panel that is open: at the side, or as a sheet on a phone.

import { fetched } from "../runtime/network.ts";
import { t, translate } from "../text/index.ts";
import { button } from "../ui/button.ts";
import { heading } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import type { App } from "./app.ts";
import type { PanelId } from "./shell.ts";

export interface Panel {
  title: string;
  icon: string;
  /** The panel is built anew each time it opens, and its App ends when it closes. */
  load(): Promise<{ default(app: App): Node | Promise<Node> }>;
}

export function panels(app: App, all: Record<PanelId, Panel>): HTMLElement[] {
  const { shell, stage } = app;
  const frame = h("section", { className: "panel floating", hidden: true, "aria-labelledby": "panel-title" });
  const tabs = (Object.keys(all) as PanelId[]).map((id, index) => {
    const run = () => shell.showPanel(shell.panel === id ? undefined : id);
    const action = { label: translate(all[id].title), icon: all[id].icon, keys: [String(index + 1)], run };
    app.action(action);
    return { id, tab: button({ ...action, shortcut: action.keys[0] }) };
  });
  app.action({
    label: t("Close the panel"),
    keys: ["Escape"],
    enabled: () => !frame.hidden,
    run: () => app.closePanel(),
  });

  let open: { id: PanelId; end: () => void } | undefined;
  async function show(): Promise<void> {
    const id = shell.panel;
    if (frame.contains(document.activeElement)) tabs.find((tab) => tab.id === open?.id)?.tab.focus();
    open?.end();
    open = undefined;
    for (const { id: other, tab } of tabs) tab.ariaExpanded = String(other === id);
    frame.replaceChildren();
    const wasHidden = frame.hidden;
    frame.hidden = !id;
    if (frame.hidden !== wasHidden && frame.isConnected) stage.reframe();
    if (!id) return;
    const [panelApp, end] = app.branch();
    open = { id, end };
    const panel = all[id];
    const content = h("div", { className: "content", tabIndex: 0 });
    frame.append(
      heading(translate(panel.title), "panel-title", () => app.closePanel()),
      content,
    );
    const { default: build } = await fetched(panel.load()).catch((error) => {
      if (!panelApp.signal.aborted) app.closePanel();
      throw error;
    });
    if (!panelApp.signal.aborted) content.append(await build(panelApp));
  }

  shell.panelChanged.listen(show, app.signal);
  void show();
  return [h("nav", { className: "tabs floating", ariaLabel: t("Panels") }, ...tabs.map(({ tab }) => tab)), frame];
}
