// Keeps the browser's address and the board in step.
//
// A link stays in the address until the board differs from it. Each entry of the browser's history also notes the save
// that it showed. Back, Forward and a reload bring back that save with its Undo, and do not open the link a second time.
import { isCancellation } from "../runtime/scheduler.ts";
import { answers } from "../state/assignment.ts";
import { autosave, board, load, stage } from "../state/board.ts";

/** The latest opening of an entry of the history. Until it ends, the entry is not that of the board. */
let opening: Promise<void> | undefined;

export const hasLink = (): boolean => location.hash.length > 1;

export const loadLink = (link = location.hash): Promise<unknown> => load(link, { source: "address" });

/** The save that this entry of the history showed. */
export const notedSave = (): string | undefined => history.state?.save;

/** Whether Back or Forward has loaded the page. */
export function isRevisit(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "back_forward";
}

export function watchAddress(): void {
  const isSettled = () => autosave.current !== undefined && opening === undefined;
  autosave.trail.present.subscribe(() => {
    if (isSettled()) updateEntry({ keepsLink: true });
  });
  stage.on("board", (event) => {
    const isPractice = board.isPractice || (event.kind === "opened" && event.cause === "return");
    if (isSettled() && hasLink() && !isPractice && event.kind !== "ruleAdded") updateEntry({ keepsLink: false });
  });
  // Entering the link that the address still has is a reload, which would show the next pupil these answers.
  answers.subscribe((written) => {
    if (written.length > 0 && isSettled() && hasLink()) updateEntry({ keepsLink: false });
  });
  addEventListener("popstate", () => {
    const slowLoad = board.jobs.find(({ kind }) => kind === "load");
    if (slowLoad) void stage.host.cancel(slowLoad.id);
    void openEntry(showNotedSaveOrLink);
  });
}

/** Has `show` put this entry's work on the board. Of several entries in quick succession, the last wins. */
export function openEntry(show: () => Promise<unknown>): Promise<void> {
  async function run(before: Promise<void> | undefined): Promise<void> {
    await before?.catch(() => {});
    let keepsLink = false;
    try {
      if (opening === thisOpening) await show();
      // A hand-in's link holds a name, and the address must not be taken for an ordinary link.
      keepsLink = !autosave.current?.isEdited && board.review === null;
    } finally {
      if (opening === thisOpening) {
        opening = undefined;
        updateEntry({ keepsLink });
      }
    }
  }
  const thisOpening = run(opening);
  opening = thisOpening;
  return thisOpening;
}

async function showNotedSaveOrLink(): Promise<void> {
  const id = notedSave();
  if (board.review !== null) await stage.apply("endPractice");
  try {
    if (id !== undefined && (await autosave.returnTo(id))) return;
  } catch (error) {
    // Where the save cannot be had, the link is the next best thing.
    if (!hasLink() || isCancellation(error)) throw error;
  }
  if (hasLink()) await loadLink();
}

function updateEntry({ keepsLink }: { keepsLink: boolean }): void {
  const address = keepsLink ? location.href : location.pathname + location.search;
  try {
    history.replaceState({ save: autosave.trail.present.value }, "", address);
  } catch {
    // Safari refuses more than a hundred of these in a short time, as when a script opens one board after another.
  }
}
