// Identify and the census. Both run a copy of the cells in slices, so the board stays as it is and can go on playing.
import { ListOrdered, ScanSearch } from "lucide-static";
import type { Census, Identity, Rect } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { explain, t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { button, note, row, section } from "../../ui/controls.ts";
import { type Child, h } from "../../ui/dom.ts";
import { picture } from "../../ui/picture.ts";
import { describe, nameOf, sortOf } from "./words.ts";

const SLICE_MS = 40;
const PICTURE_SIZE = 32;
/** A soup has a long tail of rare objects, and each row costs a picture. */
const MOST_ROWS = 40;

interface Study<Result> {
  begin(area: Rect | undefined): Promise<void>;
  slice(): Promise<Result | null>;
  progress(): Promise<string> | string;
  show(result: Result): Child[];
}

export function studySection(app: App): Node {
  const { core } = app;
  const result = h("div", { className: "finding", role: "status" });
  const progress = note();
  const cancel = button({ label: t("Cancel"), run: () => stop() });
  const working = Object.assign(row(cancel, progress), { hidden: true });
  const scope = note();
  /** Stands for the study under way, which ends when it is replaced. */
  let current: object | undefined;

  const stop = () => {
    if (current) void core.stopStudy();
    if (document.activeElement === cancel) identifyButton.focus();
    current = undefined;
    working.hidden = true;
  };
  const run = async <Result>(study: Study<Result>) => {
    stop();
    current = study;
    result.replaceChildren();
    const { selection, generation } = app.state;
    const when = formatCount(generation);
    const subject = selection ? t("The selection at generation {0}.", when) : t("The board at generation {0}.", when);
    try {
      await study.begin(selection ?? undefined);
      while (current === study) {
        const found = await study.slice();
        if (found === null) progress.textContent = await study.progress();
        if (current !== study) return;
        working.hidden = false;
        if (found === null) continue;
        result.append(h("div", null, ...study.show(found), note(subject)));
        if (result.offsetHeight < innerHeight / 3) result.scrollIntoView({ block: "nearest" });
        stop();
      }
    } catch (error) {
      if (current !== study) return;
      result.append(h("p", { className: "problem" }, explain(error)));
      stop();
    }
  };

  const identify = () =>
    run<Identity>({
      begin: (area) => core.beginIdentify(area),
      slice: () => core.identify(SLICE_MS),
      progress: async () => t("Generations run: {0}", formatCount(await core.examined())),
      show: identityOf,
    });
  const count = () =>
    run<Census>({
      begin: (area) => core.beginCensus(area),
      slice: () => core.census(SLICE_MS),
      progress: () => t("Counting…"),
      show: (census) => tableOf(app, census),
    });
  const identifyButton = button({
    label: t("Identify"),
    icon: ScanSearch,
    primary: true,
    shortcut: "I",
    run: identify,
  });
  app.command({ label: t("Identify"), keys: ["I"], run: identify });
  app.watch(
    (state) => state.selection !== null,
    (isSelected) => {
      scope.textContent = isSelected
        ? t("These look at the selection.")
        : t("These look at the whole board, or at a selection if you make one.");
    },
  );
  app.onOpen(() => {
    stop();
    result.replaceChildren();
  });
  app.signal.addEventListener("abort", stop);
  const buttons = row(identifyButton, button({ label: t("Census"), icon: ListOrdered, run: count }));
  return section(t("What is it?"), buttons, scope, working, result);
}

function identityOf(identity: Identity): Child[] {
  const { apgcode } = identity;
  const name = nameOf(apgcode);
  return [
    name && h("strong", null, name),
    h("p", null, describe(identity)),
    apgcode && h("p", null, "apgcode ", h("code", null, apgcode)),
  ];
}

function tableOf(app: App, { tallies, otherCells }: Census): Child[] {
  const pixels = Math.round(PICTURE_SIZE * devicePixelRatio);
  const rows = tallies.slice(0, MOST_ROWS).map(({ object, count }) => {
    const canvas = Object.assign(picture(pixels, pixels), { ariaHidden: "true" });
    if (object.apgcode) void app.core.thumbnail(object.apgcode, pixels, pixels).then(canvas.show);
    const name = nameOf(object.apgcode) ?? (object.apgcode && h("code", null, object.apgcode));
    const words = h("span", null, name, h("span", { className: "note" }, sortOf(object)));
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, h("div", null, object.apgcode && canvas, words)),
      h("td", null, formatCount(count)),
    );
  });
  const rare = tallies.slice(MOST_ROWS).reduce((sum, { count }) => sum + count, 0);
  const head = h("tr", null, h("th", { scope: "col" }, t("Object")), h("th", { scope: "col" }, t("Count")));
  return [
    rows.length > 0
      ? h("table", { className: "census" }, h("thead", null, head), h("tbody", null, ...rows))
      : h("p", null, t("No object here repeats.")),
    rare > 0 && h("p", null, t("Rarer objects: {0}.", formatCount(rare))),
    otherCells > 0 && h("p", null, t("Cells that have not settled into objects: {0}.", formatCount(otherCells))),
  ];
}
