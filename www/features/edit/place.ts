// Typing the place and size of the piece in hand, or the place of the pointer.
import type { Rect } from "../../generated/vivarium.js";
import type { App, ToolHandle } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { button, row, section } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";
import { type NumberBox, numberBox } from "../../ui/number-box.ts";
import type { Paster } from "./paste.ts";

const REACH = 2 ** 52;

export function askForPlace(app: App, paster: Paster, selectTool: ToolHandle): void {
  const { viewport } = app.stage;
  const pointer = app.stage.pointedAt ?? viewport.cellAt(viewport.middle) ?? { x: 0, y: 0 };
  const old = paster.area ?? app.state.selection ?? { ...pointer, width: 10, height: 10 };
  const place = (label: string, value: number) => numberBox({ label, value, min: -REACH, max: REACH });
  const length = (label: string, value: number) => numberBox({ label, value, min: 1, max: REACH });
  const corner = [place(t("Left"), old.x), place(t("Top"), old.y)];
  const size = paster.area ? [] : [length(t("Width"), old.width), length(t("Height"), old.height)];
  const cell = [place(t("Column"), pointer.x), place(t("Row"), pointer.y)];

  /** Enter in a box presses the first button. */
  const form = (boxes: NumberBox[], choices: [label: string, use: (numbers: number[]) => unknown][]) => {
    const buttons = choices.map(([label, use], index) => {
      const run = () => {
        const numbers = boxes.map((box) => box.read());
        if (numbers.includes(undefined)) return;
        dialog.close();
        return use(numbers as number[]);
      };
      return button({ label, primary: index === 0, run });
    });
    const onkeydown = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      buttons[0].click();
    };
    return [h("div", { className: "pairs", onkeydown }, ...boxes), row(...buttons)];
  };
  const reveal = (area: Rect) => app.stage.viewport.shows(area) || app.show(area);
  const select = async ([x, y, width, height]: number[]) => {
    await app.apply({ select: { x, y, width, height } });
    selectTool.use();
    reveal({ x, y, width, height });
  };
  const move = async ([x, y]: number[]) => {
    paster.pin();
    await Promise.all([app.pause(), app.apply({ nudge: [x - old.x, y - old.y] })]);
    paster.follow();
    reveal({ ...old, x, y });
  };
  const choices: Parameters<typeof form>[1] = paster.area ? [] : [[t("Select this area"), select]];
  if (paster.area || app.state.selection) choices.push([t("Move the cells there"), move]);
  const dialog = openDialog(
    t("Place and size"),
    section(paster.area ? t("Paste") : t("Selection"), ...form([...corner, ...size], choices)),
    section(t("Pointer"), ...form(cell, [[t("Put the cursor there"), ([x, y]) => app.shell.cursor.show({ x, y })]])),
  );
  corner[0].input.select();
}
