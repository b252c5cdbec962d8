// The lesson's exercise: the question of its present step, and whether the sentences answer it.
import { Check } from "lucide-static";
import type { ExerciseStep } from "../../generated/vivarium.js";
import { askActivity } from "../../runtime/activities.ts";
import { board, stage } from "../../state/board.ts";
import { notify } from "../../state/notices.ts";
import { t, translate } from "../../text/index.ts";
import { Button, Icon, LinkButton } from "../../ui/buttons.tsx";
import { usePolled } from "../../ui/hooks.ts";
import { PLACES } from "../../widgets/places.tsx";
import { moveTo } from "./editing.ts";

export function useExerciseStep(): ExerciseStep | undefined {
  const exercise = board.activity?.kind === "exercise" ? board.activity : undefined;
  const ask = () => exercise && askActivity(stage, { exerciseStep: exercise });
  return usePolled(ask, [exercise], { when: () => board.setupRevision, restMs: 0 });
}

/** The step after the last ends the exercise. */
async function goTo(step: number, steps: number): Promise<void> {
  await moveTo(undefined);
  await stage.apply({ setActivity: step < steps ? { kind: "exercise", step } : null });
  if (step === steps) notify(t("That was the last step. The world is yours: give it a title, and share it."));
  PLACES.panel.scrollTo(0, 0);
  PLACES.panel.focus();
}

export function ExerciseQuestion({ step: { step, steps, question, hint, isDone } }: { step: ExerciseStep }) {
  return (
    <section class="exercise" aria-label={t("The lesson’s exercise")}>
      <p aria-live="polite">
        <strong>{t("Step {0} of {1}", step + 1, steps)}</strong> {translate(question)}
      </p>
      <details>
        <summary>{t("Hint")}</summary>
        {translate(hint)}
      </details>
      <div>
        {step > 0 && <LinkButton onClick={() => goTo(step - 1, steps)}>{t("Previous step")}</LinkButton>}
        {!isDone && <LinkButton onClick={() => goTo(step + 1, steps)}>{t("Skip")}</LinkButton>}
      </div>
    </section>
  );
}

export function ExerciseVerdict({ step }: { step: ExerciseStep | undefined }) {
  return (
    <div class="exercise-verdict" role="status">
      {step?.isDone && (
        <>
          <Icon svg={Check} />
          <p>{t("You have made the change. Play, and see what it does.")}</p>
          <Button
            label={step.step + 1 < step.steps ? t("Next step") : t("Finish")}
            primary
            onClick={() => goTo(step.step + 1, step.steps)}
          />
        </>
      )}
    </div>
  );
}
