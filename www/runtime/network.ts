import { failure } from "../text/index.ts";

/** A part of the page or of the engine could not be fetched, and nothing has changed. */
export const networkFailure = (): Error =>
  Object.assign(failure("A part of Vivarium could not be downloaded. Check the network, and try again."), {
    name: "NetworkError",
  });

/** Wraps an `import()`. Chromium never tries a failed one again, so its failure needs a reload. */
export function fetched<Module>(script: Promise<Module>): Promise<Module> {
  return script.catch((cause) => {
    // A script that does not come gives a TypeError, and its stylesheet Vite's error. Any other is the script's own.
    if (!(cause instanceof TypeError || /preload CSS/.test(cause?.message))) throw cause;
    throw Object.assign(networkFailure(), { cause, needsReload: true });
  });
}
