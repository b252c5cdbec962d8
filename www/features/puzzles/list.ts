// The built-in puzzles, with a tick for each that has been solved.
import { Check, Puzzle } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { preferences } from "../../storage/preferences.ts";
import { t, translate } from "../../text/index.ts";
import { button, card, note, row } from "../../ui/controls.ts";
import { h, icon } from "../../ui/dom.ts";
import { BUILT_IN, openBuiltIn } from "./built-in.ts";
import { progress } from "./card.ts";
import { beginMaking } from "./maker.ts";

export function showPuzzles(app: App, host: HTMLElement): void {
  const [count, list] = [note(), h("div", { className: "cards puzzle-list" })];
  const show = () => {
    const solved = BUILT_IN.filter(({ name }) => preferences.solvedPuzzles?.includes(name));
    const cards = BUILT_IN.map((puzzle, at) => {
      const isSolved = solved.includes(puzzle);
      const picture = isSolved ? icon(Check) : h("b", null, `${at + 1}`);
      return card({
        title: translate(puzzle.title),
        text: isSolved ? t("Solved") : undefined,
        picture,
        run: () => openBuiltIn(app, puzzle),
      });
    });
    count.textContent = t("You have solved {0} of {1}.", solved.length, BUILT_IN.length);
    list.replaceChildren(...cards);
  };
  progress.listen(show, app.signal);
  show();
  host.append(
    count,
    list,
    row(button({ label: t("Make a puzzle from this board…"), icon: Puzzle, run: () => beginMaking(app) })),
  );
}
