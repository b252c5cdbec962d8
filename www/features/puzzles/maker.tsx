// Making a puzzle from the board. Its author tries it on the card, as a pupil would.
import { useSignal } from "@preact/signals";
import { Check, Share2 } from "lucide-static";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Puzzle } from "../../generated/vivarium.js";
import { askActivity } from "../../runtime/activities.ts";
import { autosave, board, stage, useBoardEvent } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { closePanel } from "../../state/route.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { t } from "../../text/index.ts";
import { Note, Row, Section, ViewHeader } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Field } from "../../ui/fields.tsx";
import { useLatest, usePolled, useTask } from "../../ui/hooks.ts";
import { focusFirstWrong } from "../../ui/number-field.tsx";
import { AllowanceFields, GoalFields } from "./maker-fields.tsx";
import { setOnPresentBoard, sharePuzzle } from "./making.ts";
import "./puzzles.css";

const TYPING_REST_MS = 700;
const REFRESH_MS = 300;

interface TextBoxProps {
  field: "task" | "hint";
  label: string;
  value: string;
  longest: number;
  onChange(text: string): Promise<unknown>;
}

/**
 * What is typed goes into the puzzle after a short rest, so that a sentence is not a step of Undo for each letter. Until
 * it has been saved there, the preferences hold it for a reload.
 */
function TextBox(props: TextBoxProps) {
  const ref = useRef<HTMLTextAreaElement>(null);
  const latest = useLatest(props);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useLayoutEffect(() => {
    if (ref.current && !ref.current.matches(":focus")) ref.current.value = props.value;
  }, [props.value]);

  useLayoutEffect(() => {
    const draft = preferences.puzzleDraft;
    if (draft?.field === props.field && draft.save === autosave.current?.id) void keep(draft.typed);
  }, []);

  async function keep(typed: string): Promise<void> {
    clearTimeout(timer.current);
    if (typed.trim() !== latest.current.value) await latest.current.onChange(typed.trim());
    await autosave.flush();
    if (preferences.puzzleDraft?.typed === typed) prefer({ puzzleDraft: undefined });
  }
  function keepSoon(typed: string): void {
    prefer({ puzzleDraft: { save: autosave.current?.id, field: props.field, typed } });
    clearTimeout(timer.current);
    timer.current = setTimeout(() => keep(typed), TYPING_REST_MS);
  }
  return (
    <Field label={props.label}>
      {(ties) => (
        <textarea
          ref={ref}
          {...ties}
          rows={2}
          maxLength={props.longest}
          onInput={(event) => keepSoon(event.currentTarget.value)}
          onChange={(event) => keep(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** Shows once the board differs from the puzzle's own. */
function BoardOffer({ puzzle }: { puzzle: Puzzle }) {
  const changes = useSignal(0);
  useBoardEvent(({ kind }) => {
    if (kind !== "moved" && kind !== "annotated") changes.value++;
  });
  const isAttempted = usePolled(async () => (await stage.run({ judge: "changes" })).isAttempted, [], {
    when: () => changes.value,
    restMs: REFRESH_MS,
  });
  if (!isAttempted) return null;
  return (
    <div class="section">
      <Note>{t("What you have changed counts as a try, and is not part of the puzzle.")}</Note>
      <Row>
        <Button label={t("Make this the puzzle’s board")} onClick={() => setOnPresentBoard(puzzle)} />
      </Row>
    </div>
  );
}

export default function Maker() {
  const ref = useRef<HTMLDivElement>(null);
  const limits = useTask(() => askActivity(stage, "limits"), []).value;
  // A second change can come before the board has answered the first.
  const unanswered = useRef<Puzzle>(undefined);
  if (board.activity?.kind !== "puzzle" || !limits) return null;
  const puzzle = board.activity;

  async function change(changesOf: (puzzle: Puzzle) => Partial<Puzzle>): Promise<void> {
    if (board.activity?.kind !== "puzzle") return;
    const before = unanswered.current ?? board.activity;
    // What has been changed is no longer a built-in puzzle.
    const after = { ...before, ...changesOf(before), name: "" };
    unanswered.current = after;
    try {
      await stage.apply({ setActivity: { ...after, kind: "puzzle" } });
    } finally {
      if (unanswered.current === after) unanswered.current = undefined;
    }
  }

  async function tryIt(): Promise<void> {
    if (focusFirstWrong(ref.current)) return;
    prefer({ puzzleInMaking: await stage.run("puzzleCode") });
    closePanel();
    notify(t("Solve it as a pupil would. What you try never goes into the puzzle’s link."));
    await stage.returnToStart();
  }

  return (
    <>
      <ViewHeader title={t("Make a puzzle")}>
        <Button label={t("Done")} icon={Check} onClick={() => focusFirstWrong(ref.current) || closePanel()} />
      </ViewHeader>
      <div ref={ref} class="maker">
        <TextBox
          field="task"
          label={t("The task, in your words")}
          value={puzzle.task}
          longest={limits.textLength}
          onChange={(task) => change(() => ({ task }))}
        />
        <div class="section">
          <GoalFields
            goal={puzzle.goal}
            limits={limits}
            onChange={(changes) => change(({ goal }) => ({ goal: { ...goal, ...changes } }))}
          />
        </div>
        <Section title={t("What may be changed")}>
          <AllowanceFields
            allowance={puzzle.allowance}
            limits={limits}
            onChange={(changesOf) =>
              change(({ allowance }) => ({ allowance: { ...allowance, ...changesOf(allowance) } }))
            }
          />
        </Section>
        <TextBox
          field="hint"
          label={t("A hint, if you like")}
          value={puzzle.hint}
          longest={limits.textLength}
          onChange={(hint) => change(() => ({ hint }))}
        />
        <BoardOffer puzzle={puzzle} />
        <Row>
          <Button label={t("Try it")} onClick={tryIt} />
          <Button label={t("Share the puzzle")} icon={Share2} primary onClick={sharePuzzle} />
        </Row>
      </div>
    </>
  );
}
