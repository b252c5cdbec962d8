// A search as a link holds it. `docs/storage.md` describes it.
import * as v from "valibot";
import { bytesOf } from "../../runtime/bytes.ts";
import type { App } from "../../shell/app.ts";
import { readVersioned } from "../../storage/versioned.ts";
import { repeatSearch, type Search } from "./search.ts";
import { showGuide } from "./shown.ts";

const schema = v.object({
  version: v.literal(1),
  rule: v.string(),
  seed: v.string(),
  symmetry: v.string(),
  soups: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
});

/** An empty board under the rule, with the search beside it. */
export async function linkTo({ stage }: App, { subject, tally }: Search): Promise<string> {
  const activity = JSON.stringify({ kind: "search", version: 1, ...subject, soups: Math.max(tally.soups, 1) });
  const load = { bytes: bytesOf("x = 0, y = 0\n!"), rule: subject.rule, activity };
  return `${stage.address}#${(await stage.errand("share", { load })).fragment}`;
}

/** Once the search has begun it needs the board no more. */
export default async function followLink(app: App): Promise<void> {
  const { rule, seed, symmetry, soups } = readVersioned(app.state.activity, 1, schema);
  await repeatSearch(app.stage, { rule, seed, symmetry }, soups);
  showGuide(app);
  await app.apply({ setActivity: "" });
}
