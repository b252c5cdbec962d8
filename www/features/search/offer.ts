// In the Patterns panel: what has been found under the board's rule, unless that is Life.
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";
import { note, row, section } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { findGroups } from "./groups.ts";
import { guideButton } from "./index.ts";
import { searches } from "./search.ts";
import { latestSearchOf } from "./stored.ts";

export function findsOnOffer(page: App): HTMLElement {
  const node = h("div", { className: "field-guide" });
  const next = page.succession();
  page.watch(
    (state) => !state.isWorld && state.states === 2 && state.ruleParts.family,
    async (rule) => {
      const app = next();
      node.hidden = true;
      if (!rule || rule === "B3/S23") return;
      const search = searches.current?.subject.rule === rule ? searches.current : await latestSearchOf(rule);
      if (app.signal.aborted) return;
      const hint = note(t("The library further down is for Life. A search finds what lives under this rule."));
      node.replaceChildren(
        section(t("What lives in {0}", rule), hint, row(guideButton(app))),
        ...(search ? findGroups(app, search).nodes : []),
      );
      node.hidden = false;
    },
  );
  return node;
}
