import type { Edges, Load, Message, Reading } from "../../generated/vivarium.js";
import { fetched } from "../../runtime/network.ts";
import { LONGEST_PRINTOUT, printoutIn } from "../../runtime/printout.ts";
import { isCancellation } from "../../runtime/scheduler.ts";
import type { App } from "../../shell/app.ts";
import type { NoticeOptions } from "../../shell/notices.ts";
import { explain, sentences, t } from "../../text/index.ts";
import { toAscii } from "../../text/numbers.ts";
import { button, field, row } from "../../ui/controls.ts";
import { choose, openDialog } from "../../ui/dialog.ts";
import { h, problemLine } from "../../ui/dom.ts";

type Source = string | Uint8Array;

interface Refusal {
  sentence: string;
  action?: NoticeOptions["action"];
}

const LARGEST_FILE = 64 * 2 ** 20;

/** Patterns that were refused because their rule files had not been opened. Opening another board ends the wait. */
let waiting: { source: Source; fileName: string; rule: string }[] = [];

/** Opens the patterns that wait for this rule, and tells whether there were any. */
async function openWaiting(app: App, ruleName: string): Promise<boolean> {
  const ready = waiting.filter(({ rule }) => rule.toLowerCase() === ruleName.toLowerCase());
  const others = waiting.filter((pattern) => !ready.includes(pattern));
  try {
    for (const { source, fileName } of ready) await open(app, source, fileName);
  } finally {
    waiting = others;
  }
  return ready.length > 0;
}

const detailOf = (error: unknown): Pick<Message, "remedy" | "arguments"> =>
  (error as { detail?: Message }).detail ?? { remedy: null, arguments: [] };

const askForReading = () =>
  choose<Reading>(
    t("A grid or a list?"),
    t("Each number here could be one cell of a grid, or each row could be the x and y of a live cell."),
    [
      { label: t("A grid of cells"), value: "grid" },
      { label: t("A list of x,y pairs"), value: "list" },
    ],
  );

const askForNumbering = () =>
  choose<Reading>(
    t("What is the first column?"),
    t("It counts up, so it could be the x of each cell, or only its number."),
    [
      { label: t("Number, x, y"), value: "numbered" },
      { label: t("x, y, state"), value: "list" },
    ],
  );

const askForEdges = () =>
  choose<Edges>(t("A grid of its own size"), t("What lies beyond the edges?"), [
    { label: t("Dead cells"), value: "dead" },
    { label: t("The opposite edge"), value: "wrap" },
  ]);

/** Gives false if the source is no printout of several generations, and nothing if the person would not say. */
async function openAsPrintout(app: App, source: Source): Promise<boolean | undefined> {
  if (source.length > LONGEST_PRINTOUT) return false;
  // Whatever is not text, opening it will say so.
  const printout = printoutIn(typeof source === "string" ? source : await app.query({ text: source }).catch(() => ""));
  return printout ? (await fetched(import("../marking/open.ts"))).openPrintout(app, printout) : false;
}

/** Gives false if it asked a question, and that was dismissed. */
async function open(
  app: App,
  source: Source,
  fileName = "",
  options?: Pick<Load, "rule" | "reading" | "edges">,
): Promise<boolean> {
  const nameSave = () => {
    waiting = [];
    app.shell.autosave.current?.setOrigin(fileName);
    return true;
  };
  const isPrintout = !options && (await openAsPrintout(app, source));
  if (isPrintout !== false) return isPrintout === true && nameSave();
  try {
    const [event, ...others] = await app.load(source, options);
    if (event.kind === "opened" && event.hasSize) {
      const run = async () => {
        const edges = await askForEdges();
        if (edges) await open(app, source, fileName, { ...options, edges });
      };
      app.notify(t("It is on an endless plane."), { action: { label: t("Give it edges…"), run } });
    }
    if (event.kind !== "ruleAdded") return nameSave();
    const { name } = event;
    if (await openWaiting(app, name)) return true;
    // A board that has gone over to the new table has said so itself.
    if (others.length) return true;
    const action = { label: t("Use it"), run: () => app.apply({ setRule: { family: name } }) };
    app.notify(t("The rule {0} is added, and is listed under Rules.", name), { action });
    return true;
  } catch (error) {
    const { remedy, arguments: values } = detailOf(error);
    if (remedy === "ruleFile") waiting.push({ source, fileName, rule: values[0] });
    if (remedy !== "reading" && remedy !== "numbering") throw error;
    const reading = await (remedy === "reading" ? askForReading() : askForNumbering());
    return reading !== undefined && open(app, source, fileName, { reading });
  }
}

async function tryToOpen(app: App, source: Source, fileName = ""): Promise<Refusal | undefined> {
  try {
    await open(app, source, fileName);
  } catch (error) {
    if (isCancellation(error)) return;
    const { advice = "", action } = wayOn(app, source, error, fileName) ?? {};
    const sentence = sentences(explain(error), advice);
    return { sentence: fileName ? `${fileName}: ${sentence}` : sentence, action };
  }
}

export async function openSource(app: App, source: Source): Promise<void> {
  const refusal = await tryToOpen(app, source);
  if (refusal) app.notify(refusal.sentence, { kind: "error", action: refusal.action });
}

/** A CSV file or a bare RLE holds states but no rule. The board's rule is the likely one, if it has those states. */
function wayOn(
  app: App,
  source: Source,
  error: unknown,
  fileName = "",
): { advice?: string; action: NoticeOptions["action"] } | null {
  const { remedy, arguments: values } = detailOf(error);
  if (remedy !== "otherRule") return null;
  const { rule, states, isWorld } = app.state;
  if (!isWorld && Number(values[0]) < states) {
    return { action: { label: t("Open it under {0}", rule), run: () => open(app, source, fileName, { rule }) } };
  }
  const advice = t("Choose that rule in the Rules panel, then paste or open the pattern again.");
  return { advice, action: { label: t("Choose a rule"), run: () => app.openPanel("rules") } };
}

async function openFile(app: App, file: File): Promise<Refusal | undefined> {
  // One byte past the limit is enough for the reader to refuse the file.
  const bytes = await file
    .slice(0, LARGEST_FILE + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (bytes) return tryToOpen(app, new Uint8Array(bytes), file.name);
  return { sentence: t("“{0}” could not be read. If it is a folder, open a file inside it.", file.name) };
}

/** Rule files go first, so that a pattern can be dropped together with its rule. */
export async function openFiles(app: App, files: File[]): Promise<void> {
  const isRule = (file: File) => Number(/\.rule$/i.test(file.name));
  const refusals: Refusal[] = [];
  for (const file of files.toSorted((one, other) => isRule(other) - isRule(one))) {
    const refusal = await openFile(app, file);
    if (refusal) refusals.push(refusal);
  }
  // Opening clears the notices, and only a few fit. So refusals are told last, and share one unless they have a button.
  const plain = refusals.filter(({ action }) => !action).map(({ sentence }) => sentence);
  for (const { sentence, action } of refusals) if (action) app.notify(sentence, { kind: "error", action });
  if (plain.length) app.notify(plain.join("\n"), { kind: "error" });
}

/** A list of numbers may be typed in full-width digits. Any other text may hold comments, which must stay as they are. */
function typedSource(typed: string): string {
  const plain = toAscii(typed);
  return /^[\d\s,;()-]+$/.test(plain) ? plain : typed;
}

export function askForText(app: App): void {
  const box = h("textarea", { className: "source", rows: 8, spellcheck: false, placeholder: ".O.\n..O\nOOO" });
  box.autocapitalize = "off";
  const problem = problemLine();
  const run = () =>
    open(app, typedSource(box.value)).then(
      (isOpened) => isOpened && dialog.close(),
      (error) => {
        const { advice = "", action } = wayOn(app, typedSource(box.value), error) ?? {};
        const run = () => {
          dialog.close();
          return action?.run();
        };
        problem.replaceChildren(
          sentences(explain(error), advice),
          action ? row(button({ label: action.label, run })) : "",
        );
      },
    );
  const hint = t(
    "RLE, a picture, an apgcode, cells from a spreadsheet, a rule file, an invention, a link, or a printout to check.",
  );
  const dialog = openDialog(
    t("Open from text"),
    field(t("Type or paste a pattern"), box, hint),
    problem,
    row(button({ label: t("Open"), primary: true, run })),
  );
}
