// The tabs, and the one panel that is open: at the side, or as a sheet on a phone.

import { fetched } from "../core/network.ts";
import { t, translate } from "../text/index.ts";
import { button } from "../ui/button.ts";
import { heading } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import type { App } from "./app.ts";
import { PANELS, type Panel, type PanelId } from "./plugins.ts";

export function panels(app: App): HTMLElement[] {
  const { shell, stage } = app;
  const frame = h("section", { className: "panel floating", hidden: true, "aria-labelledby": "panel-title" });
  const tabs = (Object.keys(PANELS) as PanelId[]).map((id, index) => {
    const run = () => shell.showPanel(shell.panel === id ? undefined : id);
    const command = { label: translate(PANELS[id].title), icon: PANELS[id].icon, keys: [String(index + 1)], run };
    app.command(command);
    return { id, tab: button({ ...command, shortcut: command.keys[0] }) };
  });
  app.command({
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
    const panel: Panel = PANELS[id];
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
