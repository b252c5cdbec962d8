import { t } from "../text/index.ts";
import { formatCount } from "../text/numbers.ts";
import type { Ending } from "../worker/protocol.ts";

export function endingInWords(ending: Ending): string {
  const generation = formatCount(ending.generation);
  if (ending.kind === "cycle")
    return t("The board now repeats itself every {0} generations.", formatCount(ending.period));
  return ending.kind === "empty"
    ? t("Nothing is left at generation {0}, so play has stopped.", generation)
    : t("Nothing has changed since generation {0}, so play has stopped.", generation);
}
