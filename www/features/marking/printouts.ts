// The printouts that were last checked. A board keeps only the marks of one, so their texts are kept here.
import { signal } from "@preact/signals";
import type { Corrections, PrintoutReport } from "../../generated/vivarium.js";
import { autosave, board, load, stage } from "../../state/board.ts";
import { closeDialog, makeWay, openDialog } from "../../state/route.ts";
import { printoutTexts } from "../../storage/printouts.ts";

export interface Printout {
  /** A text that was pasted is a file without a name. */
  file: File;
  rule: string;
  corrections: Corrections;
  report: PrintoutReport;
}

export const LIFE = "B3/S23";
/** One byte past the limit is enough for the checker to refuse a file. */
const MOST_BYTES_READ = 8 * 2 ** 20 + 1;

export const printouts = signal<Printout[]>([]);
/** The one whose marks the board shows. */
export const onBoard = signal<Printout>();
/** The one that the dialog tells of. Without one, it lists them all. */
export const inDialog = signal<Printout>();

const bytesIn = async (file: File) => new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());

async function checked(file: File, rule: string, corrections: Corrections): Promise<Printout> {
  const report = await stage.run({ check: { bytes: await bytesIn(file), rule, corrections } });
  return { file, rule, corrections, report: report as PrintoutReport };
}

export function openChecker(printout?: Printout): void {
  inDialog.value = printout;
  openDialog("check");
}

async function putOnBoard(printout: Printout): Promise<void> {
  const { file, rule, corrections } = printout;
  const bytes = await bytesIn(file);
  await load(bytes, { rule, printout: corrections });
  autosave.current?.setOrigin(file.name);
  onBoard.value = printout;
  if (board.assignment && autosave.current) {
    await printoutTexts.write(autosave.current.id, { bytes, corrections });
    void printoutTexts.prune();
  }
}

/** A printout with a verdict goes on the board. The dialog says why another has none. */
export async function show(printout: Printout): Promise<void> {
  if (printout.report.verdict === "unreadable") return openChecker(printout);
  await putOnBoard(printout);
  closeDialog();
  makeWay();
}

/** `known` has the reports that have been made already, in the order of the files. */
export async function checkFiles(files: File[], known: (PrintoutReport | null)[] = []): Promise<void> {
  const all: Printout[] = [];
  for (const [index, file] of files.entries()) {
    const report = known[index];
    all.push(report ? { file, rule: LIFE, corrections: {}, report } : await checked(file, LIFE, {}));
  }
  printouts.value = all;
  if (all.length === 1) await show(all[0]);
  else openChecker();
}

/** If at least half of some files are printouts, all are checked, so that one of a program that crashed is listed too. */
export async function checkIfPrintouts(files: File[]): Promise<boolean> {
  const reports: (PrintoutReport | null)[] = [];
  for (const file of files) {
    const bytes = file.size < MOST_BYTES_READ && (await bytesIn(file).catch(() => undefined));
    reports.push((bytes && (await stage.run({ check: { bytes, rule: LIFE } }))) || null);
  }
  const arePrintouts = 2 * reports.filter(Boolean).length >= files.length;
  if (arePrintouts) await checkFiles(files, reports);
  return arePrintouts;
}

/** If the board showed the printout's old verdict, it shows the new one, or none. */
async function checkAgain(old: Printout, corrections: Corrections, rule: string): Promise<void> {
  const printout = await checked(old.file, rule, corrections);
  printouts.value = printouts.value.map((other) => (other.file === old.file ? printout : other));
  if (inDialog.value?.file === old.file) inDialog.value = printout;
  if (onBoard.value?.file !== old.file) return;
  if (printout.report.verdict === "unreadable") await stage.apply({ setActivity: null });
  else await putOnBoard(printout);
}

export function correct(printout: Printout, corrections: Corrections): Promise<void> {
  return checkAgain(printout, corrections, printout.rule);
}

/** Printouts that are checked together answer one task, so they share its rule. */
export async function correctRule(rule: string): Promise<void> {
  for (const printout of printouts.value) await checkAgain(printout, printout.corrections, rule);
}
