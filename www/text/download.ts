import { type Catalogue, useCatalogue } from "./index.ts";

const catalogues = import.meta.glob<Catalogue>("./*.json", { import: "default" });

/** Fetches a language, unless it is English, and puts it to use. */
export async function speak(language: string): Promise<void> {
  useCatalogue(language, (await catalogues[`./${language}.json`]?.()) ?? {});
}
