// A search as a link holds it. `docs/storage.md` describes it.
import { bytesOf } from "../../runtime/bytes.ts";
import type { App } from "../../shell/app.ts";
import { repeatSearch, type Search } from "./search.ts";
import { showGuide } from "./shown.ts";

/** An empty board under the rule, with the search beside it. */
export async function linkTo({ stage }: App, { subject, tally }: Search): Promise<string> {
  const activity = { kind: "search", ...subject, soups: Math.max(tally.soups, 1) } as const;
  const load = { bytes: bytesOf("x = 0, y = 0\n!"), rule: subject.rule, activity };
  return `${stage.address}#${(await stage.errand("share", { load })).fragment}`;
}

/** Once the search has begun it needs the board no more. */
export default async function followLink(app: App): Promise<void> {
  if (app.state.activity?.kind !== "search") return;
  const { rule, seed, symmetry, soups } = app.state.activity;
  await repeatSearch(app.stage, { rule, seed, symmetry }, soups);
  showGuide(app);
  await app.apply({ setActivity: null });
}
