// The library: search it, then open a pattern or stamp it onto the board.
import { Stamp } from "lucide-static";
import { useLayoutEffect } from "preact/hooks";
import type { Entry } from "../../library/entry.ts";
import { factsOf, KINDS } from "../../library/facts.ts";
import { PATTERNS, rectOf, sourceOf, wordsOf } from "../../library/index.ts";
import type { ThumbnailSpec } from "../../runtime/thumbnail.ts";
import { load } from "../../state/board.ts";
import { myPieces, refreshMyPieces } from "../../state/my-pieces.ts";
import { stamp } from "../../state/piece.ts";
import { makeWay } from "../../state/route.ts";
import { t, translate } from "../../text/index.ts";
import { toAscii } from "../../text/numbers.ts";
import { Card, Note, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { reactive } from "../../ui/reactive.ts";
import { Thumbnail } from "../../widgets/thumbnail.tsx";
import { FindsOfRule } from "../../widgets/what-lives-here.tsx";
import { MyPieces } from "./my-pieces.tsx";
import "./patterns.css";

const MOST_FRAMES = 60;
/** By then its glider has come near. */
const PART_SHOWN_FROM = 30;

/** It is kept while the panel is closed. */
const [search, changeSearch] = reactive({ words: "", kind: "" });

function searchedWords(entry: Entry): string[] {
  const { name, kind, by = "", year = "" } = entry;
  const shortPeriod = "period" in entry ? `p${entry.period}` : "";
  const translated = [name, entry.note, KINDS[kind][0]].map(translate);
  return wordsOf([name, kind, by, year, shortPeriod, ...translated, ...factsOf(entry)].join(" "));
}

function matchesSearch(entry: Entry): boolean {
  if (search.kind && search.kind !== entry.kind) return false;
  const words = searchedWords(entry);
  // A number must match whole, or "period 3" would find period 30.
  const isFound = (wanted: string) =>
    words.some((word) => (/\d$/.test(wanted) ? word === wanted : word.includes(wanted)));
  return wordsOf(toAscii(search.words)).every(isFound);
}

function thumbnailSpecOf(entry: Entry): Partial<ThumbnailSpec> {
  if (entry.kind === "still life") return {};
  const loops = (entry.kind === "oscillator" || entry.kind === "spaceship") && entry.period <= MOST_FRAMES;
  return { frames: loops ? entry.period : MOST_FRAMES, loops, from: entry.kind === "part" ? PART_SHOWN_FROM : 0 };
}

function LibraryEntry({ entry }: { entry: Entry }) {
  const source = sourceOf(entry);
  const name = translate(entry.name);
  function open(): Promise<unknown> {
    makeWay();
    return load(source);
  }
  const stampOptions = entry.kind === "part" ? { staysSelected: true, signal: rectOf(entry.takes) } : {};
  const text = (
    <>
      {translate(entry.note)}
      <small>{factsOf(entry).join(" · ")}</small>
      <small>{[entry.by, entry.year].filter(Boolean).join(", ")}</small>
    </>
  );
  return (
    <li>
      <Card
        title={name}
        text={text}
        picture={<Thumbnail source={source} {...thumbnailSpecOf(entry)} />}
        onClick={open}
      />
      <Button label={t("Stamp: {0}", name)} icon={Stamp} iconOnly onClick={() => stamp(source, stampOptions)} />
    </li>
  );
}

function Filters() {
  return (
    <div class="filters">
      <input
        type="search"
        aria-label={t("Search the patterns")}
        placeholder={t("Name, finder, period…")}
        value={search.words}
        onInput={(event) => changeSearch({ words: event.currentTarget.value })}
      />
      <select
        aria-label={t("Kind")}
        value={search.kind}
        onChange={(event) => changeSearch({ kind: event.currentTarget.value })}
      >
        <option value="">{t("All kinds")}</option>
        {Object.entries(KINDS).map(([kind, [title]]) => (
          <option key={kind} value={kind}>
            {translate(title)}
          </option>
        ))}
      </select>
    </div>
  );
}

export default function PatternsPanel() {
  useLayoutEffect(() => void refreshMyPieces(), []);
  const found = PATTERNS.filter(matchesSearch);
  const isSearching = search.words.trim() !== "" || search.kind !== "";
  const hasPieces = myPieces.value.length > 0;
  return (
    <div class="library">
      <Filters />
      <p class="note" role="status">
        {found.length === 0 ? t("No pattern matches.") : t("Patterns: {0}", found.length)}
      </p>
      {hasPieces && !isSearching && <MyPieces />}
      {!isSearching && <FindsOfRule />}
      {Object.entries(KINDS).map(([kind, [title, meaning]]) => {
        const entries = found.filter((entry) => entry.kind === kind);
        if (entries.length === 0) return null;
        return (
          <Section key={kind} title={translate(title)}>
            <Note>{translate(meaning)}</Note>
            <ul class="cards">
              {entries.map((entry) => (
                <LibraryEntry key={entry.name} entry={entry} />
              ))}
            </ul>
          </Section>
        );
      })}
      {!hasPieces && <MyPieces />}
    </div>
  );
}
