// How tabs tell each other which saves they show, and which of them may write to one.
//
// A page that is served over plain HTTP has no locks. There a save's stamp alone keeps tabs from writing over each other.

const SHOWN = "vivarium-shown-";
const WRITTEN = "vivarium-save-";

/** Holds a lock until the signal aborts. Gives false if another tab has it. */
function hold(name: string, mode: LockMode, signal: AbortSignal): Promise<boolean> {
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((resolve) => {
    const onAnswer = async (lock: Lock | null) => {
      resolve(lock !== null);
      if (lock && !signal.aborted) await new Promise((release) => signal.addEventListener("abort", release));
    };
    navigator.locks.request(name, { mode, ifAvailable: true }, onAnswer).catch(() => resolve(true));
  });
}

/** Only one tab at a time gets the right to write to a save. */
export const claimSave = (id: string, until: AbortSignal): Promise<boolean> => hold(WRITTEN + id, "exclusive", until);

export function markAsShown(id: string, until: AbortSignal): void {
  void hold(SHOWN + id, "shared", until);
}

/** The ids of the saves that are on the board in any tab. */
export async function shownSaves(): Promise<string[]> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const names = locks?.held?.map((lock) => lock.name ?? "") ?? [];
  return names.filter((name) => name.startsWith(SHOWN)).map((name) => name.slice(SHOWN.length));
}
