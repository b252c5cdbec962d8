// What a find is called, and the soups that it came from.
import type { Find } from "../../generated/vivarium.js";
import { sortOf } from "../../library/identity.ts";
import { findName } from "../../library/names.ts";
import { bytesOf } from "../../runtime/bytes.ts";
import type { SoupSeries } from "../../runtime/search.ts";
import { board, stage } from "../../state/board.ts";
import { makeWay } from "../../state/route.ts";
import { t, translate } from "../../text/index.ts";
import { reducedMotion } from "../../ui/theme.ts";

/** In generations a second. */
const SLOWEST_WATCHING = 60;
/** The view is centred on this column and row, which are at the soup's lower right corner. */
const CENTRE = 16;
/** In cells, on each side of the centre. */
const LEAST_REACH = 20;
const MARGIN = 16;
/** In CSS pixels. */
const LARGEST_CELL = 32;

export function titleOf({ apgcode, identity }: Find): string {
  const name = findName(apgcode);
  if (name) return translate(name);
  if (identity && identity.kind !== "still life") return sortOf(identity);
  return t("Still life of {0} cells", /\d+/.exec(apgcode)?.[0] ?? "");
}

const staysPut = (find: Find | undefined): find is Find =>
  Boolean(find?.identity) && find?.identity?.kind !== "spaceship";

/** A script with an arrow that points down at where a find will be, and its name above that. */
function pointerTo(find: Find): string {
  const [x, y] = find.place;
  return `#D [[ ARROW ${x} ${y - 9} ${x} ${y - 2} 8 LABEL ${x} ${y - 12} 8 "${titleOf(find)}" ]]`;
}

/** The soup as a Life 1.06 file. */
export async function soupFile({ rule, seed, symmetry }: SoupSeries, index: number, find?: Find): Promise<Uint8Array> {
  const cells = await stage.query({ soup: [{ seed, symmetry }, index] });
  const name = t("Soup {0} of {1}", index, `${seed.replace(/\s/g, " ")} (${symmetry})`);
  const header = ["#Life 1.06", `#R ${rule}`, `#D Name: ${name}`];
  if (staysPut(find)) header.push(pointerTo(find));
  return bytesOf([...header, ...cells.map((cell) => cell.join(" ")), ""].join("\n"));
}

/** Plays a soup on the board. If it is the first that made a `find`, an arrow points to where that will be. */
export async function watchSoup(series: SoupSeries, index: number, find?: Find): Promise<void> {
  const bytes = await soupFile(series, index, find);
  makeWay();
  await stage.open({ bytes });
  const [x, y] = staysPut(find) ? find.place : [CENTRE, CENTRE];
  const reach = Math.max(Math.abs(x - CENTRE), Math.abs(y - CENTRE), LEAST_REACH) + MARGIN;
  await stage.show({ x: CENTRE - reach, y: CENTRE - reach, width: 2 * reach, height: 2 * reach }, LARGEST_CELL);
  // Following would go after the gliders, and lose the find.
  stage.setFollowing(!staysPut(find));
  stage.setSpeed(Math.max(board.speed, SLOWEST_WATCHING));
  if (!reducedMotion().matches) await stage.play();
}
