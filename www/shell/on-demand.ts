// Scripts that are fetched when they are first used.
import { fetched, networkFailure } from "../core/network.ts";
import { fetchAllTexts } from "../text/download.ts";

/** Wraps an `import()`, so that the script comes with its texts. */
export async function onDemand<Module>(script: Promise<Module>): Promise<Module> {
  const texts = fetchAllTexts().catch(() => Promise.reject(networkFailure()));
  return (await Promise.all([fetched(script), texts]))[0];
}
