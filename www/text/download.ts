// The page's catalogues. Each comes in two parts, to keep a first visit light: see `writeParts` in scripts/texts.mjs.
import { type Catalogue, currentLanguage, useCatalogue } from "./index.ts";

const addresses = import.meta.glob<string>("../generated/texts/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});

const downloads = new Map<string, Promise<Catalogue>>();
let parts = ["first"];

/** English has no catalogue. A download that fails is tried again the next time. */
function download(name: string): Promise<Catalogue> {
  const address = addresses[`../generated/texts/${name}.json`];
  if (!address) return Promise.resolve({});
  const catalogue = downloads.get(name) ?? fetch(address).then((response) => response.json());
  downloads.set(name, catalogue);
  catalogue.catch(() => downloads.delete(name));
  return catalogue;
}

async function catalogueOf(tag: string): Promise<Catalogue> {
  return Object.assign({}, ...(await Promise.all(parts.map((part) => download(`${tag}-${part}`)))));
}

/** Fetches a language and puts it to use: the first screen's texts, and the rest if they have been needed. */
export async function speak(tag: string): Promise<void> {
  useCatalogue(tag, await catalogueOf(tag));
}

/** Must be awaited before showing any text of the engine's, or of a script that is loaded on demand. */
export async function fetchAllTexts(): Promise<void> {
  parts = ["first", "rest"];
  const tag = currentLanguage();
  const catalogue = await catalogueOf(tag);
  if (tag === currentLanguage()) useCatalogue(tag, catalogue);
}

/** For a message of the engine's, which is better shown in English than not at all. */
export const tryForAllTexts = (): Promise<void> => fetchAllTexts().catch(() => {});
