// The editor of the invention that is on the board, in which every word is tapped and chosen.
import type { SentenceReview } from "../../generated/vivarium.js";
import type { App, Cell } from "../../shell/app.ts";
import { paced } from "../../shell/paced.ts";
import { t, translate } from "../../text/index.ts";
import { formatCount, formatExact } from "../../text/numbers.ts";
import { Bench } from "./bench.ts";
import { kindsSection } from "./kinds.ts";
import { sentencesSection, startsSection } from "./sentences.ts";
import { slidersSection, worldSection } from "./settings.ts";
import "./invent.css";

const REFRESH_MS = 200;

function reviewInWords({ firings, obstacle }: SentenceReview): string {
  if (firings) return t("Lately: {0} a step", firings < 10 ? formatExact(firings) : formatCount(firings));
  return obstacle ? translate(obstacle) : firings === 0 ? t("It has not fired lately.") : "";
}

export function showEditor(app: App, host: HTMLElement): void {
  let [reviews, cause, pointedAt]: [SentenceReview[], number | null, Cell?] = [[], null];

  const annotate = (list: ParentNode) => {
    for (const [at, line] of list.querySelectorAll(".sentences > li").entries()) {
      const [review, words] = [reviews[at], line.querySelector(".firings") as HTMLElement];
      const said = line.matches(".off") ? t("It is switched off.") : review ? reviewInWords(review) : "";
      if (words.textContent !== said) words.textContent = said;
      words.classList.toggle("never", Boolean(review?.obstacle && !review.firings));
      line.classList.toggle("cause", at === cause);
    }
  };
  const bench = new Bench(app, (bench) => {
    const [kinds, starts, sentences] = [kindsSection(bench), startsSection(bench), sentencesSection(bench)];
    annotate(sentences);
    return [kinds, starts, sentences, slidersSection(bench), worldSection(bench)];
  });
  host.append(bench.root);

  const refresh = paced(app, REFRESH_MS, async () => {
    const asked = pointedAt ? app.query({ cause: [pointedAt.x, pointedAt.y] }) : null;
    [reviews, cause] = await Promise.all([app.query("review"), asked, bench.refresh()]);
    annotate(bench.root);
  });
  app.watch((state) => state.revision, refresh);
  app.onHover((cell) => {
    pointedAt = cell;
    refresh();
  });
}
