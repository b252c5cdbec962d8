import { board } from "../state/board.ts";
import { openDialog } from "../state/route.ts";
import { t } from "../text/index.ts";
import { formatCount, formatExact } from "../text/numbers.ts";

/** Below this, a rate is shown with a decimal. */
const SLOW_RATE = 9.5;

function formatRate(rate: number): string {
  if (!rate) return "…";
  return rate < SLOW_RATE ? formatExact(Math.round(rate * 10) / 10) : formatCount(Number(rate.toPrecision(3)));
}

function Figure({ class: className, name, value }: { class: string; name: string; value: string }) {
  return (
    <span class={`figure ${className}`}>
      <span class="name">{name}</span> <span class="value">{value}</span>{" "}
    </span>
  );
}

/** The name, and the figures. A press on them shows every digit and offers to go to a generation. */
export function Status() {
  // A pupil's board has edges, whose spelling would mean nothing to them.
  const rule = board.activity ? board.rule.split(":")[0] : board.rule;
  const showsRule = rule !== "B3/S23" && board.world === null;
  return (
    <div class="status floating">
      <h1>
        <img src="icon.svg" alt="" width={28} height={28} />
        <span>Vivarium</span>
      </h1>
      <button type="button" class="figures" title={`${t("Go to generation…")} (G)`} onClick={() => openDialog("goTo")}>
        <Figure class="generation" name={t("Generation")} value={formatCount(board.generation)} />
        <Figure class="population" name={t("Population")} value={formatCount(board.population)} />
        {showsRule && <Figure class="rule" name={t("Rule")} value={rule} />}
        {board.playing && <Figure class="rate" name={t("Per second")} value={formatRate(board.rate)} />}
      </button>
    </div>
  );
}
