// The ways from other panels to the soup search. The search feature does the work.
import { signal } from "@preact/signals";
import { Binoculars } from "lucide-static";
import { board } from "../state/board.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Placed } from "../ui/placed.tsx";

/** Each press makes a new object. */
export const wantedSearch = signal<{ rule: string }>();

export function WhatLivesHere() {
  function search(): void {
    wantedSearch.value = { rule: board.ruleParts.family };
  }
  return <Button label={t("What lives here?")} icon={Binoculars} onClick={search} />;
}

export const findsPlace = Object.assign(document.createElement("div"), { className: "filling" });

/** For the Patterns panel: what has been found under the board's rule, unless that is Life. */
export const FindsOfRule = () => <Placed element={findsPlace} />;
