// The field guide, in the Inspect panel.
import { ChevronLeft, Download, Link } from "lucide-static";
import type { Find } from "../../generated/vivarium.js";
import { findName } from "../../library/names.ts";
import { rowsOf } from "../../runtime/search.ts";
import type { App } from "../../shell/app.ts";
import { paced } from "../../shell/paced.ts";
import { pictures } from "../../shell/pictures.ts";
import { explain, t, translate } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { button, entry, note, row, section, select, viewHeader } from "../../ui/controls.ts";
import { h, problemLine } from "../../ui/dom.ts";
import { forSpreadsheet } from "../../ui/spreadsheet.ts";
import { copyText, download, fileStem } from "../../ui/transfer.ts";
import { findCard, rarityOf, titleOf, watchSoup } from "./cards.ts";
import { findGroups } from "./groups.ts";
import { guideButton } from "./index.ts";
import { linkTo } from "./link.ts";
import { beginSearch, type Search, searches } from "./search.ts";
import { showGuide } from "./shown.ts";

const REFRESH_MS = 400;
/** A find is a rarity if so many soups went by without it. */
const RARE_AFTER = 200;

export async function fieldGuide(page: App): Promise<HTMLElement> {
  const [body, symmetries] = [h("div", { className: "field-guide" }), await page.query("symmetries")];
  let shown: Search | undefined;
  const next = page.succession();
  const follow = () => {
    if (shown === searches.current) return;
    shown = searches.current;
    const app = next();
    if (body.contains(document.activeElement)) body.closest<HTMLElement>(".content")?.focus();
    if (shown) body.replaceChildren(...guideTo(app, shown, symmetries));
  };
  searches.changed.listen(follow, page.signal);
  follow();
  return body;
}

function guideTo(app: App, search: Search, symmetries: string[]): Node[] {
  const { subject, tally } = search;
  const toggle = button({ label: "", run: () => (search.isRunning ? search.stop() : search.goOn()) });
  const [bar, progress, rate] = [h("progress", { ariaLabel: t("Soups") }), note(), note()];
  const problem = problemLine();
  const [groups, rarity, longest] = [findGroups(app, search), latestRarity(app, search), longestLived(app, search)];
  const otherRule = row(guideButton(app));
  const saving = row(
    button({ label: t("Save as CSV"), icon: Download, run: () => saveCsv(search) }),
    button({
      label: t("Copy a link"),
      icon: Link,
      run: () => copyText(linkTo(app, search)).then(() => app.notify(t("The link repeats this search."))),
    }),
  );
  const show = () => {
    toggle.textContent = search.isRunning ? t("Stop") : t("Go on");
    [bar.max, bar.value] = [Math.max(search.until, 1), tally.soups];
    progress.textContent = t("Soups: {0}. Kinds found: {1}.", formatCount(tally.soups), formatCount(tally.finds.size));
    const rounded = Math.ceil(Number(search.rate.toPrecision(2)));
    rate.textContent = search.isRunning && rounded ? t("{0} a second", formatCount(rounded)) : "\u00a0";
    const reason = search.problem ? explain(search.problem) : "";
    if (problem.textContent !== reason) problem.textContent = reason;
    [toggle.hidden, saving.hidden] = [reason !== "", tally.soups === 0];
    for (const part of [groups, rarity, longest]) part.refresh();
  };
  const pacedShow = paced(app, REFRESH_MS, async () => show());
  searches.changed.listen(() => (search.isRunning && tally.soups > 100 ? pacedShow() : show()), app.signal);
  app.watch(
    (state) => state.isWorld || state.ruleParts.family === subject.rule,
    (isSame) => otherRule.toggleAttribute("hidden", isSame),
  );
  show();
  const back = button({
    label: t("Back to Inspect"),
    icon: ChevronLeft,
    iconOnly: true,
    run: () => showGuide(app, false),
  });
  return [
    viewHeader(subject.rule === "B3/S23" ? t("What lives in Life") : t("What lives in {0}", subject.rule), back),
    h("div", { className: "runs" }, bar, progress, rate, toggle),
    problem,
    otherRule,
    rarity.node,
    ...groups.nodes,
    longest.node,
    settings(app, search, symmetries),
    saving,
  ];
}

/** It has its room from the start, so that nothing below it moves. */
function latestRarity(app: App, search: Search) {
  const [list, picture] = [h("ul", { className: "cards finds rarity" }), pictures(app)];
  const waiting = note(
    t("Small random starts, called soups, are run until they settle. The newest rare find will show here."),
  );
  let shown: { find: Find; rarity: HTMLElement } | undefined;
  list.append(h("li", null, waiting));
  const refresh = () => {
    const { finds, soups } = search.tally;
    const find = [...finds.values()].at(-1);
    if (
      find &&
      find.apgcode !== shown?.find.apgcode &&
      find.soups[0] >= RARE_AFTER &&
      !list.matches(":hover, :focus-within")
    ) {
      const card = findCard(app, search.subject, find, picture);
      list.replaceChildren(card.node);
      if (find.identity?.kind !== "still life" && search.isRunning) app.announce(t("A new rarity: {0}", titleOf(find)));
      shown = { find, rarity: card.rarity };
    }
    shown?.rarity.replaceChildren(rarityOf(shown.find, soups));
  };
  const node = section(t("Newest rarity"), list);
  return {
    node,
    refresh() {
      node.hidden = Boolean(search.problem) && !shown;
      refresh();
    },
  };
}

function longestLived(app: App, { subject, tally }: Search) {
  const list = h("div", { className: "longest" });
  const node = section(t("Longest-lived soups"), list);
  let shown = "";
  const refresh = () => {
    node.hidden = tally.longest.length === 0;
    if (shown === JSON.stringify(tally.longest) || list.matches(":hover, :focus-within")) return;
    shown = JSON.stringify(tally.longest);
    const line = ({ soup, generations }: (typeof tally.longest)[0]) =>
      button({
        label: t("Soup {0}: about {1} generations", formatCount(soup), formatCount(generations)),
        run: () => watchSoup(app, subject, soup),
      });
    list.replaceChildren(...tally.longest.map(line));
  };
  return { node, refresh };
}

function settings({ stage }: App, { subject }: Search, symmetries: string[]): HTMLElement {
  const symmetry = select({
    label: t("Symmetry"),
    hint: t("Symmetric soups leave larger and rarer things."),
    options: symmetries.map((value) => ({ value, label: value === "C1" ? t("No symmetry") : value })),
    value: subject.symmetry,
    change: (symmetry) => beginSearch(stage, { ...subject, symmetry }),
  });
  const seed = entry({
    label: t("Seed"),
    hint: t("The same seed always gives the same soups. Nothing is uploaded."),
    value: subject.seed,
    action: t("Search"),
    submit: (seed) => beginSearch(stage, { ...subject, seed }),
  });
  return section(t("Other soups"), symmetry, seed);
}

function saveCsv({ subject, tally }: Search): void {
  const rows = rowsOf(tally, (apgcode) => translate(findName(apgcode) ?? "")).map((row) => `\n${Object.values(row)}`);
  const headings = ["apgcode", t("Count"), t("Name"), t("First soup")];
  download(`${fileStem(Object.values(subject).join(" "))}.csv`, forSpreadsheet(`${rows.join("")}\n`, headings));
}
