// The card of a printout's first wrong step. It goes through the wrong cells, and says why each is wrong.
import { ChevronLeft, ChevronRight, X } from "lucide-static";
import { edgesInWords, slipInWords, type WrongCell } from "../../runtime/marking.ts";
import { activityOf } from "../../shell/activity.ts";
import type { App } from "../../shell/app.ts";
import { Patch } from "../../shell/patch.ts";
import { fateOf } from "../../text/fate.ts";
import { sentences, t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { button, note } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { readFault } from "./fault.ts";
import "./marking.css";

export default function showFault(page: App): void {
  const next = page.succession();
  page.watch(
    ({ activity }) => activity,
    () => {
      const app = next();
      if (activityOf(page.state) !== "printout") return;
      addCard(app).catch((error) => page.shell.report(error));
    },
  );
}

async function addCard(app: App): Promise<void> {
  const { generation, edges, cells, count, slip } = readFault(app.state.activity);
  const { grid } = app.state;
  if (!grid) return;
  const placeOf = ({ row, column }: WrongCell) => ({ x: grid.x + column, y: grid.y + row });
  const [wrong, chosen] = [new Patch(app, "wrong"), new Patch(app, "chosen")];
  const [before, reason] = [BigInt(generation - 1), h("p", { role: "status" })];
  let index = 0;

  const show = async () => {
    const isNear = app.state.generation === before || app.state.generation === before + 1n;
    const [cell, { x, y }] = [cells[index], placeOf(cells[index])];
    wrong.show(isNear ? cells.map(placeOf) : []);
    chosen.show(isNear ? [{ x, y }] : []);
    const isInRing =
      edges === "fixed" && ([0, grid.height - 1].includes(cell.row) || [0, grid.width - 1].includes(cell.column));
    const why = app.state.generation === before && !isInRing && fateOf(await app.query({ explain: [x, y] }));
    if (cell !== cells[index]) return;
    reason.textContent = sentences(
      cell.isAlive
        ? t("Row {0}, column {1} is alive in the printout.", cell.row + 1, cell.column + 1)
        : t("Row {0}, column {1} is dead in the printout.", cell.row + 1, cell.column + 1),
      isInRing && t("The outer ring should never change."),
      why && t("The rule says “{0}”.", why),
    );
  };
  const turn = (by: number) => async () => {
    index = (index + by + cells.length) % cells.length;
    if (app.state.generation !== before) await app.goTo(before);
    await show();
  };
  const turners = [
    button({ label: t("Previous wrong cell"), icon: ChevronLeft, iconOnly: true, run: turn(-1) }),
    button({ label: t("Next wrong cell"), icon: ChevronRight, iconOnly: true, run: turn(1) }),
  ];
  const title = t("Generation {0} is wrong", formatCount(generation));
  const summary = t(
    "Wrong cells under {0}, with {1}: {2}.",
    app.state.ruleParts.family,
    edgesInWords(edges),
    formatCount(count),
  );
  app.dock(
    h(
      "section",
      { className: "marking", ariaLabel: title },
      h("strong", null, title),
      button({ label: t("Remove the marks"), icon: X, iconOnly: true, run: () => app.apply({ setActivity: null }) }),
      note(sentences(summary, slip ? slipInWords(slip) : false)),
      reason,
      h("div", { className: "turners" }, ...turners),
    ),
  );
  app.watch((state) => state.revision, show);
  // The card takes some of the board's room, once it has been laid out.
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  app.show(grid);
}
