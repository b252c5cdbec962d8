// Identify and the census. Both run a copy of the cells on the pool, so the board stays as it is and can go on playing.
import { ListOrdered, ScanSearch } from "lucide-static";
import type { Census, Identified } from "../../generated/vivarium.js";
import { isCancellation } from "../../runtime/scheduler.ts";
import type { App, State } from "../../shell/app.ts";
import { jobList } from "../../shell/job-list.ts";
import { pictures } from "../../shell/pictures.ts";
import { explain, t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { button, note, row, section } from "../../ui/controls.ts";
import { type Child, h, problemLine } from "../../ui/dom.ts";
import { describe, nameOf, sortOf } from "./words.ts";

const PICTURE_SIZE = 32;
/** A soup has a long tail of rare objects, and each row costs a picture. */
const MOST_ROWS = 40;

type Question = "identify" | "census";

export function identifySection(app: App): Node {
  const result = h("div", { className: "finding", role: "status" });
  const scope = note();
  /** The questions that are being answered or have been, each with the way to withdraw it. */
  const asked = new Map<Question, { end(): void; isOfSelection: boolean; isAnswered: boolean }>();
  const withdraw = (isStale: (question: { isOfSelection: boolean; isAnswered: boolean }) => boolean = () => true) => {
    for (const question of asked.values()) if (isStale(question)) question.end();
  };

  const ask = async (name: Question, answer: (life: App, area: State["selection"]) => Promise<Child[]>) => {
    asked.get(name)?.end();
    withdraw(({ isAnswered }) => isAnswered);
    const [life, end] = app.branch();
    const { selection, generation } = app.state;
    const question = { end, isOfSelection: selection !== null, isAnswered: false };
    asked.set(name, question);
    const when = formatCount(generation);
    const subject = selection ? t("The selection at generation {0}.", when) : t("The board at generation {0}.", when);
    const shown = await answer(life, selection).then(
      (found) => h("div", null, ...found, note(subject)),
      (error) => (isCancellation(error) ? undefined : problemLine(explain(error))),
    );
    if (!shown || life.signal.aborted) return;
    question.isAnswered = true;
    result.append(shown);
    life.signal.addEventListener("abort", () => shown.remove());
    if (result.offsetHeight < innerHeight / 3) result.scrollIntoView({ block: "nearest" });
  };
  const identify = () =>
    ask("identify", async ({ stage, signal }, area) => identityOf(await stage.inspect("identify", area, signal)));
  const count = () =>
    ask("census", async (life, area) => tableOf(life, await life.stage.inspect("census", area, life.signal)));
  const identifyButton = button({
    label: t("Identify"),
    icon: ScanSearch,
    primary: true,
    shortcut: "I",
    run: identify,
  });
  app.action({ label: t("Identify"), keys: ["I"], run: identify });
  app.watch(
    (state) => state.selection,
    (selection) => {
      withdraw(({ isOfSelection }) => isOfSelection);
      scope.textContent = selection
        ? t("These look at the selection.")
        : t("These look at the whole board, or at a selection if you make one.");
    },
  );
  app.onEvent((event) => (event.kind === "opened" || ("from" in event && event.from !== null)) && withdraw());
  const buttons = row(identifyButton, button({ label: t("Census"), icon: ListOrdered, run: count }));
  return section(t("What is it?"), buttons, jobList(app, ["identify", "census"]), result, scope);
}

function identityOf(identity: Identified): Child[] {
  const { apgcode } = identity;
  const name = nameOf(apgcode);
  return [
    name && h("strong", null, name),
    h("p", null, describe(identity)),
    apgcode && h("p", null, "apgcode ", h("code", null, apgcode)),
  ];
}

function tableOf(app: App, { tallies, otherCells }: Census): Child[] {
  const picture = pictures(app);
  const rows = tallies.slice(0, MOST_ROWS).map(([object, count]) => {
    const canvas =
      object.apgcode && Object.assign(picture(object.apgcode, { width: PICTURE_SIZE }), { ariaHidden: "true" });
    const name = nameOf(object.apgcode) ?? (object.apgcode && h("code", null, object.apgcode));
    const words = h("span", null, name, h("span", { className: "note" }, sortOf(object.identity)));
    return h("tr", null, h("th", { scope: "row" }, h("div", null, canvas, words)), h("td", null, formatCount(count)));
  });
  const rare = tallies.slice(MOST_ROWS).reduce((sum, [, count]) => sum + count, 0);
  const head = h("tr", null, h("th", { scope: "col" }, t("Object")), h("th", { scope: "col" }, t("Count")));
  return [
    rows.length > 0
      ? h("table", { className: "census" }, h("thead", null, head), h("tbody", null, ...rows))
      : h("p", null, t("No object here repeats.")),
    rare > 0 && h("p", null, t("Rarer objects: {0}.", formatCount(rare))),
    otherCells > 0 && h("p", null, t("Cells that have not settled into objects: {0}.", formatCount(otherCells))),
  ];
}
