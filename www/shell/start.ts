// What is on the board when the page opens, when its address changes, and when its worker has died.
import { openLink } from "../stage/links.ts";
import { dropOldUnedited } from "../storage/saves.ts";
import { t } from "../text/index.ts";
import { App } from "./app.ts";
import { applyEngineSettings } from "./engine-settings.ts";
import type { Shell } from "./shell.ts";

const GOSPER_GLIDER_GUN = `#N Gosper glider gun
#O Bill Gosper
x = 36, y = 9, rule = B3/S23
24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!`;

/** A worker that dies again this soon was probably killed by the save it was given. */
const RELAPSE_MS = 3000;
const TIDY_DELAY_MS = 10_000;

export async function startEngine({ stage }: Shell): Promise<void> {
  await Promise.all([stage.start(), applyEngineSettings(stage)]);
}

/** Opens the link in the address, or else the last work, or else a glider gun. */
export async function openFirstBoard(shell: Shell): Promise<void> {
  const app = new App(shell, new AbortController().signal);
  const { autosave, stage } = shell;
  const problems: unknown[] = [];
  const attempt = (open: () => Promise<boolean>) => open().catch((error) => void problems.push(error));
  autosave.failed.listen((error) => warnOfStorage(app, error));
  stage.died.listen(recovery(app));
  addEventListener("hashchange", () => followAddress(app));
  if (!(await attempt(() => followAddress(app))) && !(await attempt(() => autosave.resume()))) {
    await autosave.replace(() => stage.host.load(GOSPER_GLIDER_GUN, {}), { isKept: true });
    shell.isFirstVisit = true;
  }
  await stage.core.forgetChanges();
  if (!shell.isFirstVisit) setTimeout(() => dropOldUnedited().catch(() => {}), TIDY_DELAY_MS);
  for (const problem of problems) shell.report(problem);
}

/** The link stays in the address until the board differs from it; after that a reload must bring back the work. */
async function followAddress(page: App): Promise<boolean> {
  const { hash } = location;
  if (hash.length <= 1) return false;
  const forget = () => location.hash === hash && history.replaceState(null, "", location.pathname + location.search);
  try {
    await page.open(() => openLink(page.stage, hash.slice(1)));
  } catch (error) {
    forget();
    throw error;
  }
  const [app, end] = page.branch();
  const { revision } = app.state;
  app.watch(
    (state) => state.revision !== revision,
    (hasChanged) => {
      if (!hasChanged) return;
      forget();
      end();
    },
  );
  return true;
}

function recovery(app: App): () => Promise<void> {
  const { shell, stage } = app;
  let lastDeath = Number.NEGATIVE_INFINITY;
  return async () => {
    const isRelapse = performance.now() - lastDeath < RELAPSE_MS;
    lastDeath = performance.now();
    const save = isRelapse ? undefined : shell.autosave.latest;
    const open = () => (save ? stage.host.restore(save) : stage.host.load(GOSPER_GLIDER_GUN, {}));
    const restart = () => Promise.all([startEngine(shell), open()]);
    await shell.autosave.recover(restart, { isSameWork: save !== undefined });
    await stage.core.forgetChanges();
    shell.opened.tell();
    const sentence = isRelapse
      ? t(
          "The engine stopped again, so it was started afresh. Your work is under “Saves and earlier work” in the menu.",
        )
      : t("The engine stopped unexpectedly, and was restarted from the last save.");
    app.notify(sentence, { kind: "warning" });
  };
}

function warnOfStorage(app: App, error: unknown): void {
  const sentence =
    (error as Error | null)?.name === "QuotaExceededError"
      ? t(
          "This browser’s storage is full, so your work is not being saved. Delete some saves, or keep it as a file or a link.",
        )
      : t("This browser’s storage is blocked, so your work will not survive a reload. Keep it as a file or a link.");
  app.notify(sentence, { kind: "warning", lasting: true });
}
