// What will come of the hovering piece: the board shows it in colours, and this says it in words.
import { useLayoutEffect } from "preact/hooks";
import type { Foreseen } from "../../generated/vivarium.js";
import { board, stage } from "../../state/board.ts";
import { preferences } from "../../storage/preferences.ts";
import { explain, sentences, t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { usePolled } from "../../ui/hooks.ts";

/** While the board plays, the future is worked out again only this often. */
const REST_WHILE_PLAYING_MS = 400;

export const generationsAhead = (): number => preferences.generationsAhead ?? 500;

function inWords({ fate, with: cells, without }: Foreseen): string {
  const fates = {
    apart: t("It meets nothing."),
    whole: t("It comes out whole."),
    changed: t("It does not stay whole."),
  };
  return sentences(fates[fate], t("Cells: {0}, or {1} without it.", formatCount(cells), formatCount(without)));
}

/** Has the board show the future while the component is rendered, and gives the verdict. */
export function useLookAhead(): string | undefined {
  const generations = generationsAhead();
  const { playing } = board;
  const verdict = usePolled(
    (signal) => stage.run({ foresee: generations }, signal).then(inWords, explain),
    [generations, playing],
    { when: () => [board.held, board.heldPrint, board.revision], restMs: playing ? REST_WHILE_PLAYING_MS : 0 },
  );
  useLayoutEffect(() => () => void stage.apply("hideFuture"), []);
  return verdict;
}

export function LookAhead() {
  const verdict = useLookAhead();
  const colours = {
    lane: t("Its path"),
    traffic: t("Other paths"),
    gained: t("Alive only with it"),
    lost: t("Alive only without it"),
  };
  return (
    <div class="foresight" data-look={board.look}>
      <p role="status">{verdict}</p>
      <ul aria-label={t("Key to the colours")}>
        {Object.entries(colours).map(([name, meaning]) => (
          <li key={name}>
            <span class={`tint ${name}`} />
            {meaning}
          </li>
        ))}
      </ul>
    </div>
  );
}
