// What is on the board when the page opens, and when its worker has died.

import { bytesOf } from "../runtime/bytes.ts";
import { isCancellation } from "../runtime/scheduler.ts";
import { isLook } from "../stage/looks.ts";
import { preferences } from "../storage/preferences.ts";
import { dropOldUnedited, readRuleFiles, spareSave } from "../storage/store.ts";
import type { Work } from "../storage/work.ts";
import { explain, sentences, t } from "../text/index.ts";
import { Address, notedSave } from "./address.ts";
import { applyEngineSettings } from "./engine-settings.ts";
import { mandala } from "./mandala.ts";
import { storageWarning } from "./news.ts";
import type { Shell } from "./shell.ts";

/** A worker that dies again this soon was probably killed by the save it was given. */
const RELAPSE_MS = 3000;
const TIDY_DELAY_MS = 10_000;

export async function startEngine({ stage, autosave }: Shell): Promise<void> {
  const ruleFiles = autosave.patiently(readRuleFiles());
  await Promise.all([stage.start(), applyEngineSettings(stage), stage.apply("keepSaves")]);
  // One that a later release refuses says so when it is opened again.
  for (const source of (await ruleFiles) ?? []) await stage.host.load({ bytes: bytesOf(source) }).catch(() => {});
}

/** Opens the link in the address, or else the last work, or else a mandala. */
export async function openFirstBoard(shell: Shell): Promise<void> {
  const { autosave, stage } = shell;
  const address = new Address(shell);
  const problems: (() => void)[] = [];
  stage.died.listen(recovery(shell));
  const warn = () =>
    autosave.failure && shell.notices.show(storageWarning(autosave.failure.error), { kind: "warning", lasting: true });
  autosave.failed.listen(warn);
  warn();

  if (isLook(preferences.look)) stage.setLook(preferences.look);
  const last = await autosave.lastWork();
  // After a reload, the work that a link began is this tab's last.
  const isReloaded = last !== undefined && last.id === notedSave();
  const openLink = () => (isReloaded ? address.openLink(() => autosave.resume(last)) : address.openLink());
  if (last && !isReloaded) autosave.putBehind(last);
  await openLink().catch((error) => problems.push(() => tellOfBadLink(shell, error)));
  if (last && !autosave.current) {
    await autosave.resume(last).catch((error) => problems.push(() => tellOfUnopened(shell, last, error)));
  }
  if (!autosave.current) {
    shell.isFirstVisit = true;
    if (last) autosave.forget(last.id);
    if (!isLook(preferences.look)) stage.setLook("embers");
    await autosave.openProvisional(bytesOf(mandala(0)));
  }
  if (!shell.isFirstVisit) setTimeout(() => dropOldUnedited(autosave.ids).catch(() => {}), TIDY_DELAY_MS);
  for (const tell of problems) tell();
  shell.started.tell();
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
    work.title || t("Untitled"),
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
