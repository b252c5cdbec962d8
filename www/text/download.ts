// The page's catalogues: one file for each language, fetched when that language is first used.
import { type Catalogue, setCatalogue } from "./index.ts";

const addresses = import.meta.glob<string>("./*.json", { query: "?url", import: "default", eager: true });

const catalogues = new Map<string, Catalogue>();

/** Puts a language to use. English has no catalogue. A download that fails is tried again the next time. */
export async function speak(tag: string): Promise<void> {
  const address = addresses[`./${tag}.json`];
  if (address && !catalogues.has(tag)) catalogues.set(tag, await (await fetch(address)).json());
  setCatalogue(tag, catalogues.get(tag) ?? {});
}
