import type { WorldKey } from "../generated/vivarium.js";
import { t, translate } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";
import { Swatch } from "../ui/swatch.tsx";
import "./legend.css";

/** What a world's colours mean. With `measures`, it also counts what can be counted. */
export function Legend({ keys = [], measures }: { keys: WorldKey[] | undefined; measures?: number[] }) {
  if (keys.length === 0) return null;
  return (
    <ul class="legend" aria-label={t("Legend")}>
      {keys.map(({ label, colour, measure }, index) => {
        const count = measure === null ? undefined : measures?.[measure];
        return (
          <li key={index}>
            <Swatch colour={colour} />
            {translate(label)}
            {count !== undefined && <b>{formatCount(count)}</b>}
          </li>
        );
      })}
    </ul>
  );
}
