import { fetched } from "../core/network.ts";
import type { Loaded } from "../generated/vivarium.js";
import type { Stage } from "./stage.ts";

/** Opens a link's fragment. The library of patterns is the page's, so `#pattern=` is answered here. */
export async function openLink(stage: Stage, fragment: string): Promise<Loaded> {
  const fields = new URLSearchParams(fragment.replace(/^#/, "").replaceAll("+", "%2B"));
  const pattern = fields.get("pattern");
  if (pattern === null) return stage.host.openLink(fragment);
  const { patternSource } = await fetched(import("../library/index.ts"));
  return stage.host.load(patternSource(pattern), { rule: fields.get("rule") ?? undefined });
}
