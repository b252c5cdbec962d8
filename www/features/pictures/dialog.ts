import { Clapperboard, Image } from "lucide-static";
import { isCancellation } from "../../runtime/scheduler.ts";
import type { App } from "../../shell/app.ts";
import { explain, t } from "../../text/index.ts";
import { formatExact } from "../../text/numbers.ts";
import { button, note, row, section, select } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h, problemLine } from "../../ui/dom.ts";
import { numberBox } from "../../ui/number-box.ts";
import { download } from "../../ui/transfer.ts";
import { boardStem } from "../files/name.ts";
import { type Loop, makeGif, type Script } from "./gif.ts";
import { makePng } from "./png.ts";

const USUAL_GENERATIONS = 120;
const MOST_GENERATIONS = 1_000_000;
/** How long to look for a period before giving up on a loop. */
const SEARCH_MS = 1000;

export default async (app: App): Promise<void> => {
  await app.pause();
  const stem = boardStem(app);
  const savePng = async () => download(`${stem}.png`, await makePng(app.stage));
  const life = new AbortController();
  const animation = section(t("Animation"), note(t("Looking for a period…")));
  const dialog = openDialog(
    t("Picture or animation"),
    section(t("Picture"), row(button({ label: t("Save the view as PNG"), icon: Image, run: savePng }))),
    animation,
  );
  dialog.addEventListener("close", () => life.abort());
  const found = await app.stage.inspect("identify", null, AbortSignal.timeout(SEARCH_MS)).catch(() => undefined);
  const identity = found?.identity;
  const loop = identity?.period ? { period: identity.period, dx: identity.dx ?? 0, dy: identity.dy ?? 0 } : undefined;
  const isLive = app.state.population > 0n;
  animation.lastChild?.replaceWith(...animationControls(app, isLive ? loop : undefined, `${stem}.gif`, life.signal));
};

function summaryOf(loop: Loop | undefined): string {
  if (!loop) return t("No period was found, so the animation shows the present view for as long as you choose.");
  const period = formatExact(loop.period);
  if (loop.dx || loop.dy) return t("This spaceship has period {0}. The animation travels with it, and loops.", period);
  return t("This pattern has period {0}, so the animation loops.", period);
}

function animationControls(app: App, loop: Loop | undefined, name: string, closed: AbortSignal): Node[] {
  const script: Script = { loop, generations: loop?.period ?? USUAL_GENERATIONS, framesPerSecond: 10, size: 480 };
  const choice = (label: string, key: "framesPerSecond" | "size", values: number[]) =>
    select({
      label,
      options: values.map((value) => ({ label: formatExact(value), value })),
      value: script[key],
      change: (value) => Object.assign(script, { [key]: value }),
    });
  const length = numberBox({ label: t("Generations"), min: 1, max: MOST_GENERATIONS, value: USUAL_GENERATIONS });
  const bar = h("progress", { ariaLabel: t("Making the animation") });
  const problem = problemLine();
  let attempt = new AbortController();
  closed.addEventListener("abort", () => attempt.abort());

  async function make(): Promise<void> {
    const generations = loop ? script.generations : length.read();
    if (generations === undefined) return length.input.focus();
    attempt = new AbortController();
    [bar.value, problem.textContent, start.hidden, working.hidden] = [0, "", true, false];
    cancel.focus();
    const showProgress = (done: number) => {
      bar.value = done;
    };
    try {
      download(name, await makeGif(app.stage, { ...script, generations }, showProgress, attempt.signal));
    } catch (error) {
      if (!isCancellation(error)) problem.textContent = explain(error);
    }
    [start.hidden, working.hidden] = [false, true];
    start.querySelector("button")?.focus();
  }

  const cancel = button({ label: t("Cancel"), run: () => attempt.abort() });
  const start = row(button({ label: t("Save as GIF"), icon: Clapperboard, run: make }));
  const working = h("div", { className: "job", hidden: true }, bar, cancel);
  const options = row(
    !loop && length,
    choice(t("Frames a second"), "framesPerSecond", [2, 5, 10, 25, 50]),
    choice(t("Size in pixels"), "size", [240, 480, 720, 1080]),
  );
  return [note(summaryOf(loop)), options, start, working, problem];
}
