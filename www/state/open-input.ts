// Opening a file or a text, with the questions and the offers that may come up on the way.

import type { Delivery, Edges, Load, Message, Reading } from "../generated/vivarium.js";
import { LARGEST_FILE } from "../runtime/limits.ts";
import { isCancellation } from "../runtime/scheduler.ts";
import { explain, sentences, t } from "../text/index.ts";
import { autosave, board, load, stage } from "./board.ts";
import { deliverToClass } from "./class.ts";
import { notify } from "./notices.ts";
import { printoutOpener } from "./printout-opener.ts";
import { choose } from "./questions.tsx";
import { openPanel } from "./route.ts";

export interface Input {
  content: string | Uint8Array;
  /** Empty for a text that was pasted or typed. */
  fileName: string;
}

export interface Refusal {
  sentence: string;
  action?: { label: string; run(): unknown };
}

/** So much of a file's start tells whether it holds links. */
const BYTES_THAT_TELL = 2 ** 18;

type Answers = Pick<Load, "rule" | "reading" | "edges">;

/** Patterns that were refused because their rule files had not been opened. Opening another board ends the wait. */
let waiting: { input: Input; rule: string }[] = [];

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

function offerEdges(input: Input, answers: Answers | undefined): void {
  async function run(): Promise<void> {
    const edges = await choose<Edges>(t("A grid of its own size"), t("What lies beyond the edges?"), [
      { label: t("Dead cells"), value: "dead" },
      { label: t("The opposite edge"), value: "wrap" },
    ]);
    if (edges) await open(input, { ...answers, edges });
  }
  notify(t("It is on an endless plane."), { action: { label: t("Give it edges…"), run } });
}

function offerRule(name: string): void {
  const action = { label: t("Use it"), run: () => stage.apply({ setRule: { family: name } }) };
  notify(t("The rule {0} is added, and is listed under Rules.", name), { action });
}

/** Opens the patterns that wait for this rule, and tells whether there were any. */
async function openWaiting(ruleName: string): Promise<boolean> {
  const ready = waiting.filter(({ rule }) => rule.toLowerCase() === ruleName.toLowerCase());
  const others = waiting.filter((pattern) => !ready.includes(pattern));
  try {
    for (const { input } of ready) await open(input);
  } finally {
    waiting = others;
  }
  return ready.length > 0;
}

function noteOpened({ fileName }: Input): void {
  waiting = [];
  autosave.current?.setOrigin(fileName);
}

async function loadPatternOrRule(input: Input, answers: Answers | undefined): Promise<void> {
  const [event, ...others] = await load(input.content, answers);
  if (event.kind === "ruleAdded") {
    const hasOpenedPattern = await openWaiting(event.name);
    // A board that has gone over to the new table has said so itself.
    if (!hasOpenedPattern && others.length === 0) offerRule(event.name);
    return;
  }
  if (event.kind === "opened" && event.hasSize) offerEdges(input, answers);
  // A hand-in has no save, and its file's name is a pupil's.
  if (!board.isPractice) noteOpened(input);
}

async function deliveryOf(file: File): Promise<Delivery> {
  const start = await file
    .slice(0, BYTES_THAT_TELL)
    .arrayBuffer()
    .catch(() => undefined);
  return start ? stage.query({ delivery: new Uint8Array(start) }) : "other";
}

/** Hand-ins and lists of links go to a class. Several saves could be a class's or the person's own. Tells whether they are dealt with. */
async function offerToClass(files: File[]): Promise<boolean> {
  const kinds: Delivery[] = [];
  for (const file of files) kinds.push(await deliveryOf(file));
  if (!kinds.includes("list") && !(files.length > 1 && kinds.includes("handIn"))) {
    if (kinds.filter((kind) => kind === "work").length < 2) return false;
    const isClass = await choose(
      t("Whose work is this?"),
      t("A class is shown side by side, and kept apart from your own saves."),
      [
        { label: t("A class’s"), value: true },
        { label: t("My own"), value: false },
      ],
    );
    if (!isClass) return isClass === undefined;
  }
  deliverToClass(files);
  return true;
}

/** Gives false if it asked a question and that was dismissed, or if another dialog has taken over. */
export async function open(input: Input, answers?: Answers): Promise<boolean> {
  const file = new File([input.content as BlobPart], input.fileName);
  if (!answers && (await offerToClass([file]))) return false;
  if (!answers && (await printoutOpener.value?.([file]))) {
    waiting = [];
    return true;
  }
  try {
    await loadPatternOrRule(input, answers);
    return true;
  } catch (error) {
    const { remedy, arguments: values } = detailOf(error);
    if (remedy === "ruleFile") waiting.push({ input, rule: values[0] });
    if (remedy !== "reading" && remedy !== "numbering") throw error;
    const reading = await (remedy === "reading" ? askForReading() : askForNumbering());
    return reading !== undefined && open(input, { reading });
  }
}

/** Why an input was not opened, with a way on if there is one. */
export function refusalOf(input: Input, error: unknown): Refusal {
  const sentence = input.fileName ? `${input.fileName}: ${explain(error)}` : explain(error);
  const { remedy, arguments: values } = detailOf(error);
  if (remedy !== "otherRule") return { sentence };
  // A CSV file or a bare RLE holds states but no rule. The board's rule is the likely one, if it has those states.
  const { rule, states, isWorld } = board;
  if (!isWorld && Number(values[0]) < states) {
    return { sentence, action: { label: t("Open it under {0}", rule), run: () => open(input, { rule }) } };
  }
  return {
    sentence: sentences(sentence, t("Choose that rule in the Rules panel, then paste or open the pattern again.")),
    action: { label: t("Choose a rule"), run: () => openPanel("rules") },
  };
}

async function tryToOpen(input: Input): Promise<Refusal[]> {
  try {
    await open(input);
    return [];
  } catch (error) {
    return isCancellation(error) ? [] : [refusalOf(input, error)];
  }
}

async function tryToOpenFile(file: File): Promise<Refusal[]> {
  // One byte past the limit is enough for the reader to refuse the file.
  const start = file.slice(0, LARGEST_FILE + 1);
  const bytes = await start.arrayBuffer().catch(() => undefined);
  if (bytes) return tryToOpen({ content: new Uint8Array(bytes), fileName: file.name });
  return [{ sentence: t("“{0}” could not be read. If it is a folder, open a file inside it.", file.name) }];
}

/** Only a few notices fit, so the refusals that have no button share one. */
function tell(refusals: Refusal[]): void {
  for (const { sentence, action } of refusals) {
    if (action) notify(sentence, { kind: "error", action });
  }
  const plain = refusals.filter(({ action }) => !action).map(({ sentence }) => sentence);
  if (plain.length > 0) notify(plain.join("\n"), { kind: "error" });
}

export async function openText(text: string): Promise<void> {
  tell(await tryToOpen({ content: text, fileName: "" }));
}

/** Rule files go first, so that a pattern can be dropped together with its rule. */
export async function openFiles(files: File[]): Promise<void> {
  if (files.length > 1 && ((await offerToClass(files)) || (await printoutOpener.value?.(files)))) return;
  const isRule = (file: File) => Number(/\.rule$/i.test(file.name));
  const refusals: Refusal[] = [];
  for (const file of files.toSorted((one, other) => isRule(other) - isRule(one))) {
    refusals.push(...(await tryToOpenFile(file)));
  }
  // Opening a file clears the notices, so refusals are told last.
  tell(refusals);
}
