// A worker that the browser ends sends no event, but it does let go of its locks.

/** In the worker: gives the name of a lock that it holds for as long as it lives, where the browser has locks. */
export function holdWorkerLock(): Promise<string | undefined> {
  const name = `vivarium-worker-${Math.random()}`;
  return new Promise((held) => {
    const holding = navigator.locks?.request(name, () => new Promise(() => held(name)));
    (holding ?? Promise.reject()).catch(() => held(undefined));
  });
}

export function watchWorkerLock(name: string | undefined, onDeath: () => void): void {
  if (name) navigator.locks.request(name, onDeath).catch(() => {});
}
