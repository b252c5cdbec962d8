// What is on the board when the page opens, and when its worker has died.

import { bytesOf } from "../runtime/bytes.ts";
import { isCancellation } from "../runtime/scheduler.ts";
import { isLook } from "../stage/looks.ts";
import { preferences } from "../storage/preferences.ts";
import { titleOf } from "../storage/records.ts";
import { dropOldSaves } from "../storage/shelf.ts";
import { spareSave } from "../storage/store.ts";
import type { Work } from "../storage/work.ts";
import { explain, sentences, t } from "../text/index.ts";
import { Address, hasLink, isRevisit, notedSave } from "./address.ts";
import { applyEngineSettings } from "./engine-settings.ts";
import { mandala } from "./mandala.ts";
import type { Shell } from "./shell.ts";

/** A worker that dies again this soon was probably killed by the save it was given. */
const RELAPSE_MS = 3000;
const TIDY_DELAY_MS = 10_000;

export async function startEngine({ stage, autosave }: Shell): Promise<void> {
  const started = Promise.all([stage.start(), applyEngineSettings(stage), stage.apply("keepSaves")]);
  await autosave.restoreRuleFiles(started);
}

/** Opens the link in the address, or else the last work, or else a mandala. */
export async function openFirstBoard(shell: Shell): Promise<void> {
  const { autosave, stage } = shell;
  const address = new Address(stage, autosave, (error) => shell.report(error));
  const problems: (() => void)[] = [];
  stage.died.listen(recovery(shell));
  warnOfStorage(shell);

  if (isLook(preferences.look)) stage.setLook(preferences.look);
  const last = await autosave.lastWork(isRevisit() ? notedSave() : undefined);
  if (last) autosave.trail.moveTo(last.id);
  // After a reload, the link in the address has its save already.
  if (hasLink() && (!last || last.id !== notedSave())) {
    await address.open(() => address.loadLink()).catch((error) => problems.push(() => tellOfBadLink(shell, error)));
  }
  if (last && !autosave.current) {
    await address
      .open(() => autosave.resume(last))
      .catch((error) => problems.push(() => tellOfUnopened(shell, last, error)));
  }
  if (!autosave.current) {
    shell.isFirstVisit = true;
    if (last) autosave.forget(last.id);
    if (!isLook(preferences.look)) stage.setLook("embers");
    await autosave.openProvisional(bytesOf(mandala(0)));
  }
  if (!shell.isFirstVisit) setTimeout(() => dropOldSaves(autosave).catch(() => {}), TIDY_DELAY_MS);
  for (const tell of problems) tell();
  shell.started.tell();
}

/** The warning stays for as long as storage refuses. */
function warnOfStorage({ autosave, notices }: Shell): void {
  let withdraw = () => {};
  autosave.failure.subscribe((failure) => {
    withdraw();
    if (!failure) return;
    const sentence =
      failure === "full"
        ? t(
            "This browser’s storage is full, so your work is not being saved. Delete some saves, or keep it as a file or a link.",
          )
        : t("This browser’s storage is blocked, so your work will not survive a reload. Keep it as a file or a link.");
    withdraw = notices.show(sentence, { kind: "warning", lasting: true });
  });
}

function tellOfBadLink(shell: Shell, error: unknown): void {
  // A first visit plays by itself, which would take the notice away.
  if (!isCancellation(error) && shell.isFirstVisit)
    shell.notices.show(explain(error), { kind: "error", lasting: true });
  else shell.report(error);
}

function tellOfUnopened(shell: Shell, work: Work, error: unknown): void {
  spareSave(work.id).catch(() => {});
  const kept = t(
    "“{0}” was not opened. It is kept under “Saves and earlier work” in the menu.",
    (work.save && titleOf(work.save.record)) || t("Untitled"),
  );
  shell.notices.show(sentences(kept, !isCancellation(error) && explain(error)), { kind: "warning", lasting: true });
}

function recovery(shell: Shell): () => Promise<void> {
  const { autosave, notices } = shell;
  let lastDeath = Number.NEGATIVE_INFINITY;
  return async () => {
    const work = performance.now() - lastDeath < RELAPSE_MS ? undefined : autosave.current;
    lastDeath = performance.now();
    autosave.forgetDocuments();
    await startEngine(shell);
    await (work?.save ? autosave.resume(work) : autosave.openProvisional(bytesOf(mandala(0))));
    const sentence = work?.save
      ? t("The engine stopped unexpectedly, and was restarted from the last save.")
      : t(
          "The engine stopped again, so it was started afresh. Your work is under “Saves and earlier work” in the menu.",
        );
    notices.show(sentence, { kind: "warning" });
  };
}
