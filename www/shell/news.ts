// What the page says by itself as the board changes, and when that stops being true.
import type { Message } from "../generated/vivarium.js";
import type { Stage } from "../stage/stage.ts";
import { t, translate } from "../text/index.ts";
import { endingInWords } from "../ui/ending.ts";
import type { Notices } from "./notices.ts";

const inLines = (messages: Message[]) => messages.map(translate).join("\n");

export function tellNews(stage: Stage, notices: Notices): void {
  let before = stage.state;
  /** Takes away the offer to undo the last change, once Undo would take back something else. */
  let withdraw = () => {};

  stage.happened.listen((event) => {
    const isSameStep = event.kind === "edited" ? event.continues : event.kind === "moved" && stage.state.playing;
    if (!isSameStep && event.kind !== "ruleAdded") withdraw();
    if (event.kind === "reverted") notices.clear();
    if (event.kind === "opened") {
      before = stage.state;
      notices.clear();
      if (event.warnings.length) notices.show(inLines(event.warnings), { kind: "warning" });
    }
    if (event.kind === "edited" && event.losses.length) {
      const action = { label: t("Undo this change"), run: () => stage.apply("undo") };
      withdraw = notices.show(inLines(event.losses), { kind: "warning", action, lasting: true });
    }
  });

  stage.ended.listen((ending) => notices.show(endingInWords(ending)));

  // A warning holds until the rule changes or time goes back, and an error only until the board is run again.
  stage.changed.listen(() => {
    const { rule, generation, playing } = stage.state;
    if (playing && !before.playing) withdraw();
    if (rule !== before.rule || generation < before.generation) notices.clear();
    else if (!before.playing && (playing || generation > before.generation)) notices.clear("[data-kind=error]");
    before = stage.state;
  });
}

export function storageWarning(error: unknown): string {
  return (error as Error | null)?.name === "QuotaExceededError"
    ? t(
        "This browser’s storage is full, so your work is not being saved. Delete some saves, or keep it as a file or a link.",
      )
    : t("This browser’s storage is blocked, so your work will not survive a reload. Keep it as a file or a link.");
}
