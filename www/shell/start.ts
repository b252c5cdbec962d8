// What is on the board when the page opens, and when its worker has died.
import { bytesOf } from "../runtime/bytes.ts";
import { isCancellation } from "../runtime/scheduler.ts";
import { isLook } from "../stage/looks.ts";
import { autosave, board, hasStarted, isFirstVisit, stage } from "../state/board.ts";
import { notify, report } from "../state/notices.ts";
import { preferences } from "../storage/preferences.ts";
import { titleOf } from "../storage/records.ts";
import { dropOldSaves } from "../storage/shelf.ts";
import { spareSave } from "../storage/store.ts";
import type { Work } from "../storage/work.ts";
import { explain, sentences, t } from "../text/index.ts";
import { hasLink, isRevisit, loadLink, notedSave, openEntry, watchAddress } from "./address.ts";
import { applyEngineSettings } from "./engine-settings.ts";
import { mandala } from "./mandala.ts";

/** A worker that dies again this soon was probably killed by the save it was given. */
const RELAPSE_MS = 3000;
const TIDY_DELAY_MS = 10_000;

let lastDeath = Number.NEGATIVE_INFINITY;

const openMandala = () => autosave.openProvisional(bytesOf(mandala(0)));

export function startEngine(): Promise<void> {
  const started = Promise.all([stage.start(), applyEngineSettings(stage), stage.apply("keepSaves")]);
  return autosave.restoreRuleFiles(started);
}

/** Opens the link in the address, or else the last work, or else a mandala. */
export async function openFirstBoard(): Promise<void> {
  watchAddress();
  stage.on("death", restartEngine);
  if (isLook(preferences.look)) stage.setLook(preferences.look);
  // Opening a board clears the notices, so these are told last.
  const problems: (() => void)[] = [];

  const last = await autosave.lastWork(isRevisit() ? notedSave() : undefined);
  if (last) autosave.trail.moveTo(last.id);
  const isLinkSaved = last !== undefined && last.id === notedSave();
  const link = location.hash;
  if (hasLink() && !isLinkSaved) {
    await openEntry(loadLink).catch((error) => problems.push(() => tellOfBadLink(error)));
  }
  // A hand-in only stands in for the person's own board, so that must be opened beneath it.
  const isHandIn = typeof board.review === "string";
  if (last && !autosave.current) {
    await openEntry(() => autosave.resume(last)).catch((error) => problems.push(() => tellOfUnopened(last, error)));
  }
  if (autosave.current) {
    setTimeout(() => dropOldSaves(autosave).catch(() => {}), TIDY_DELAY_MS);
  } else {
    isFirstVisit.value = true;
    if (last) autosave.forget(last.id);
    if (!isLook(preferences.look)) stage.setLook("embers");
    await openMandala();
  }
  if (isHandIn) await loadLink(link).catch(report);
  for (const tell of problems) tell();
  hasStarted.value = true;
}

function tellOfBadLink(error: unknown): void {
  // A first visit plays by itself, which would take the notice away.
  if (isFirstVisit.value && !isCancellation(error)) notify(explain(error), { kind: "error", lasting: true });
  else report(error);
}

function tellOfUnopened(work: Work, error: unknown): void {
  spareSave(work.id).catch(() => {});
  const title = (work.save && titleOf(work.save.record)) || t("Untitled");
  const kept = t("“{0}” was not opened. It is kept under “Saves and earlier work” in the menu.", title);
  notify(sentences(kept, !isCancellation(error) && explain(error)), { kind: "warning", lasting: true });
}

async function restartEngine(): Promise<void> {
  const isRelapse = performance.now() - lastDeath < RELAPSE_MS;
  lastDeath = performance.now();
  const work = autosave.current;
  autosave.forgetDocuments();
  await startEngine();
  if (work?.save && !isRelapse) {
    await autosave.resume(work);
    notify(t("The engine stopped unexpectedly, and was restarted from the last save."), { kind: "warning" });
  } else {
    await openMandala();
    notify(
      t("The engine stopped again, so it was started afresh. Your work is under “Saves and earlier work” in the menu."),
      { kind: "warning" },
    );
  }
}
