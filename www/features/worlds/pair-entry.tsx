import { useRef, useState } from "preact/hooks";
import { stage } from "../../state/board.ts";
import { t, translate } from "../../text/index.ts";
import { toAscii } from "../../text/numbers.ts";
import { Problem } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Field } from "../../ui/fields.tsx";
import { keyOf } from "../../ui/keys.ts";

/** Takes the classroom's pairs one at a time or as a list. A wrong one stays in the box, selected, with all after it. */
export function PairEntry({ onEnd }: { onEnd(): void }) {
  const ref = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState("");

  async function submit(): Promise<void> {
    const box = ref.current as HTMLTextAreaElement;
    const text = toAscii(box.value);
    // Emptied at once, since a quick typist is already on the next pair.
    box.value = "";
    const [typed] = await Promise.all([stage.query({ typedCells: text }), stage.apply({ typeCells: text })]);
    if (typed.isEnded) return onEnd();
    setProblem(typed.problem ? translate(typed.problem) : "");
    box.value = typed.rest + box.value;
    box.focus();
    box.closest(".field")?.scrollIntoView({ block: "nearest" });
    if (typed.problem) box.setSelectionRange(0, typed.rest.search(/[,;]\s|\n|$/));
  }

  function submitOnEnter(event: KeyboardEvent): void {
    if (keyOf(event) !== "Enter") return;
    event.preventDefault();
    void submit();
  }

  return (
    <Field
      label={t("Row and column")}
      hint={t("Count from 1. Press Enter after each pair, or paste a list. End with 0 0.")}
    >
      {(ties) => (
        <>
          {/* Above the box, because a phone's keyboard covers whatever lies below it. */}
          <Problem>{problem}</Problem>
          <div class="pairs">
            <textarea
              ref={ref}
              {...ties}
              rows={2}
              placeholder="23 24"
              spellcheck={false}
              aria-invalid={problem ? true : undefined}
              onKeyDown={submitOnEnter}
            />
            <Button label={t("Add")} primary onClick={submit} />
          </div>
        </>
      )}
    </Field>
  );
}
