// The code that puts the board in another page, and the choices that it takes.
import { useState } from "preact/hooks";
import { board } from "../../state/board.ts";
import { t, translate } from "../../text/index.ts";
import { Note, Section } from "../../ui/blocks.tsx";
import { Segmented, Toggle } from "../../ui/fields.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { Copyable } from "../../widgets/copyable.tsx";

/** How many generations a loop lasts at first. */
const USUAL_LOOP = 200;

const escaped = (words: string) => words.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function iframeCode(link: string, query: string[], title: string): string {
  const address = new URL(`embed.html${new URL(link).hash}`, location.href);
  address.search = query.join("&");
  const layout = 'width="640" height="420" loading="lazy" style="border:0;max-width:100%"';
  return `<iframe src="${escaped(address.href)}" title="${escaped(title)}" ${layout}></iframe>`;
}

export function Embed({ link }: { link: string }) {
  const present = Number(board.generation);
  const [scheme, setScheme] = useState("light");
  const [autoplays, setAutoplays] = useState(false);
  const [isReadOnly, setReadOnly] = useState(false);
  const [loops, setLoops] = useState(false);
  const [loopLength, setLoopLength] = useState(USUAL_LOOP);

  const query: string[] = [];
  if (scheme === "dark") query.push("scheme=dark");
  if (autoplays) query.push("autoplay");
  if (loops) query.push(`loop=${present + loopLength}`);
  if (isReadOnly) query.push("readonly");
  const title = board.about.name || (board.guide ? translate(board.guide.title) : "Vivarium");
  const schemes = [
    { label: t("Light"), value: "light" },
    { label: t("Dark"), value: "dark" },
  ];
  return (
    <Section title={t("Put it in a page")}>
      <Note>{t("This code shows a live board, even on sites that allow no scripts.")}</Note>
      <Copyable label={t("Embed code")} value={iframeCode(link, query, title)} confirmation={t("Code copied.")} />
      <details>
        <summary>{t("How it looks and plays")}</summary>
        <div class="section">
          <Segmented label={t("Colours")} options={schemes} value={scheme} onChange={setScheme} />
          <Toggle label={t("Plays by itself")} value={autoplays} onChange={setAutoplays} />
          <Toggle label={t("Readers cannot draw")} value={isReadOnly} onChange={setReadOnly} />
          <Toggle label={t("Starts again in a loop")} value={loops} onChange={setLoops} />
          {loops && (
            <NumberField label={t("Generations")} min={1} max={1e9} value={loopLength} onChange={setLoopLength} />
          )}
        </div>
      </details>
    </Section>
  );
}
