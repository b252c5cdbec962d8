// What the page says by itself as the board changes, and when that stops being true.
import { effect } from "@preact/signals";
import type { Message } from "../generated/vivarium.js";
import { keepsFindingBack } from "../state/assignment.ts";
import { board, stage } from "../state/board.ts";
import { clearNotices, notify, report } from "../state/notices.ts";
import { t, translate } from "../text/index.ts";
import { endingInWords } from "../ui/ending.ts";

const inLines = (messages: Message[]) => messages.map(translate).join("\n");

const snapshot = () => ({ rule: board.rule, generation: board.generation, playing: board.playing });

export function tellNews(): void {
  let before = snapshot();
  /** Takes away the offer to undo the last change, once Undo would take back something else. */
  let withdraw = () => {};

  stage.on("board", (event) => {
    const isSameStep = event.kind === "edited" ? event.continues : event.kind === "moved" && board.playing;
    if (!isSameStep && event.kind !== "ruleAdded") withdraw();
    if (event.kind === "reverted") clearNotices();
    if (event.kind === "opened") {
      before = snapshot();
      clearNotices();
      if (event.warnings.length) notify(inLines(event.warnings), { kind: "warning" });
    }
    if (event.kind === "edited" && event.losses.length) {
      const action = { label: t("Undo this change"), run: () => stage.apply("undo") };
      withdraw = notify(inLines(event.losses), { kind: "warning", action, lasting: true });
    }
  });
  stage.on("ending", (ending) => keepsFindingBack() || notify(endingInWords(ending)));
  stage.on("advice", notify);
  stage.on("trouble", report);
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    report(event.reason);
  });

  // A warning holds until the rule changes or time goes back, and an error only until the board is run again.
  effect(() => {
    const now = snapshot();
    if (now.playing && !before.playing) withdraw();
    if (now.rule !== before.rule || now.generation < before.generation) clearNotices();
    else if (!before.playing && (now.playing || now.generation > before.generation)) clearNotices("error");
    before = now;
  });
}
