import { keyLabel } from "../../shell/actions.ts";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { section } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";

type Line = [what: string, how: string | string[]];

function list(title: string, lines: Line[]): HTMLElement {
  const keys = (names: string[]) => names.map((name) => h("kbd", null, keyLabel(name)));
  const line = ([what, how]: Line) =>
    h("div", null, h("dt", null, what.replace(/…$/, "")), h("dd", null, ...(Array.isArray(how) ? keys(how) : [how])));
  return section(title, h("dl", { className: "keys" }, ...lines.map(line)));
}

export default (app: App): void => {
  const actions = [...app.shell.actions].flatMap(({ label, keys }): Line[] => (keys?.length ? [[label, keys]] : []));
  const arrows = ["←", "↑", "↓", "→"];
  openDialog(
    t("Keys and gestures"),
    list(t("Keys"), [...new Map(actions), [t("Move the view"), arrows]]),
    list(t("With the keyboard cursor"), [
      [t("Move the cursor"), arrows],
      [t("Press the cell"), ["Enter", "X"]],
      [t("Drag, to draw a line or select"), ["Shift", ...arrows]],
      [t("Hide the cursor"), ["Escape"]],
    ]),
    list(t("Mouse and touch"), [
      [t("Change a cell"), t("Click or tap")],
      [t("Draw or erase"), t("Drag")],
      [t("Move the view"), t("Right-drag, or two fingers")],
      [t("Zoom"), t("Wheel or pinch")],
    ]),
  ).classList.add("wide");
};
