// The finds by kind, with a card for each: its picture, what it is, how rare, and what can be done with it.
import { Soup, Stamp } from "lucide-static";
import { useRef, useState } from "preact/hooks";
import type { Find } from "../../generated/vivarium.js";
import { sortOf } from "../../library/identity.ts";
import { findName } from "../../library/names.ts";
import { commonestFirst, type SoupSeries, type Tally } from "../../runtime/search.ts";
import { load } from "../../state/board.ts";
import { stamp } from "../../state/piece.ts";
import { makeWay } from "../../state/route.ts";
import { t, text, translate } from "../../text/index.ts";
import { formatCount, formatExact } from "../../text/numbers.ts";
import { Card, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Thumbnail } from "../../widgets/thumbnail.tsx";
import { soupFile, titleOf, watchSoup } from "./soups.ts";
import "./search.css";

const MOST_FRAMES = 60;
/** A soup that never settles is pictured from this generation on. */
const ODDITY_THUMBNAIL = { from: 400, frames: 24 };
/** Each card costs a picture, so the rest wait behind a button. */
const FIRST_CARDS = 6;
const MORE_CARDS = 24;

const KINDS = {
  spaceship: text("Spaceships"),
  oscillator: text("Oscillators"),
  oddity: text("Oddities"),
  "still life": text("Still lifes"),
};

function rarityOf({ count }: Find, soups: number): string {
  const rounded = (number: number) =>
    number < 9.5 ? formatExact(Number(number.toFixed(1))) : formatCount(Number(number.toPrecision(2)));
  if (1.5 * count > soups) return t("{0} in each soup", rounded(count / soups));
  return t("1 in {0} soups", rounded(soups / count));
}

export function FindCard({ series, find, soups }: { series: SoupSeries; find: Find; soups: number }) {
  const { apgcode, identity } = find;
  const title = titleOf(find);
  // Only an object's code spells its cells. An oddity is shown by its soup.
  const source = apgcode.startsWith("x") ? `${apgcode}/${series.rule}` : undefined;
  const period = identity?.period ?? 1;
  const soupsWatched = useRef(0);

  function watchNextSoup(): Promise<void> {
    const place = soupsWatched.current % find.soups.length;
    soupsWatched.current++;
    return watchSoup(series, find.soups[place], place === 0 ? find : undefined);
  }
  function open(): Promise<unknown> {
    if (!source) return watchSoup(series, find.soups[0], find);
    makeWay();
    return load(source);
  }

  const picture = source ? (
    <Thumbnail source={source} frames={Math.min(period, MOST_FRAMES)} loops={period <= MOST_FRAMES} />
  ) : (
    <Thumbnail
      source={async () => ({ load: { bytes: await soupFile(series, find.soups[0]) } })}
      {...ODDITY_THUMBNAIL}
    />
  );
  const facts = (
    <>
      {identity && findName(apgcode) && <span>{sortOf(identity)}</span>} <span>{rarityOf(find, soups)}</span>
    </>
  );
  return (
    <li title={apgcode}>
      <Card title={title} text={facts} picture={picture} onClick={open} />
      <div>
        {source && <Button label={t("Stamp: {0}", title)} icon={Stamp} iconOnly onClick={() => stamp(source)} />}
        <Button label={t("Watch a soup that makes it: {0}", title)} icon={Soup} iconOnly onClick={watchNextSoup} />
      </div>
    </li>
  );
}

interface FindsProps {
  series: SoupSeries;
  tally: Tally;
}

/** A card keeps its place once it is shown, so that none moves under a finger while a search runs. */
function FindsOfKind({ title, finds, series, tally }: FindsProps & { title: string; finds: Find[] }) {
  const [most, setMost] = useState(FIRST_CARDS);
  const shown = useRef(new Set<string>()).current;
  for (const { apgcode } of finds) {
    if (shown.size < most) shown.add(apgcode);
  }
  const cards = [...shown].flatMap((apgcode) => tally.finds.get(apgcode) ?? []);
  if (cards.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="cards finds">
        {cards.map((find) => (
          <FindCard key={find.apgcode} series={series} find={find} soups={tally.soups} />
        ))}
      </ul>
      {finds.length > cards.length && (
        <Button
          label={t("Show more ({0})", formatCount(finds.length - cards.length))}
          onClick={() => setMost(most + MORE_CARDS)}
        />
      )}
    </Section>
  );
}

export function Finds(props: FindsProps) {
  const all = commonestFirst(props.tally);
  return Object.entries(KINDS).map(([kind, title]) => {
    const finds = all.filter(({ identity }) => (identity?.kind ?? "oddity") === kind);
    return <FindsOfKind key={kind} title={translate(title)} finds={finds} {...props} />;
  });
}
