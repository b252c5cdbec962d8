// Changing an experiment: what is varied, the seeds and the steps. It says how long that will take before it is run.
import { Play } from "lucide-static";
import { useRef, useState } from "preact/hooks";
import type { Experiment, Span, Variable } from "../../generated/vivarium.js";
import { askActivity } from "../../runtime/activities.ts";
import { stage } from "../../state/board.ts";
import { explain, t } from "../../text/index.ts";
import { formatCount } from "../../text/numbers.ts";
import { Note, Problem, Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Select } from "../../ui/fields.tsx";
import { useTask } from "../../ui/hooks.ts";
import { focusFirstWrong, NumberField } from "../../ui/number-field.tsx";
import { type Lab, runExperiment } from "./lab.ts";
import { labelWithUnit, scaleOf, timeInWords } from "./words.ts";

/** How many values a setting gets when it is chosen. The second one has fewer, since the two multiply. */
const FIRST_COUNT = 11;
const SECOND_COUNT = 6;

function wholeSpan({ key, min, max, step }: Variable, count: number): Span {
  return { key, from: min, to: max, count, isWhole: step >= 1 };
}

function spansOf({ vary }: Experiment, variables: Variable[]): Span[] {
  return vary.map(({ key, values }) => {
    const variable = variables.find((variable) => variable.key === key) as Variable;
    return { ...wholeSpan(variable, values.length), from: Number(values[0]), to: Number(values.at(-1)) };
  });
}

interface SpanProps {
  lab: Lab;
  label: string;
  span: Span | undefined;
  isOptional?: boolean;
  onChange(span: Span | undefined): void;
}

function SpanFields({ lab, label, span, isOptional, onChange }: SpanProps) {
  const { variables } = lab.description;
  const variable = variables.find(({ key }) => key === span?.key);
  const options = variables.map((value) => ({ label: labelWithUnit(value), value: value as Variable | undefined }));
  if (isOptional) options.unshift({ label: t("Nothing else"), value: undefined });
  const choose = (chosen?: Variable) => onChange(chosen && wholeSpan(chosen, isOptional ? SECOND_COUNT : FIRST_COUNT));
  return (
    <div class="section" role="group" aria-label={label}>
      <Select label={label} options={options} value={variable} onChange={choose} />
      {span && variable && (
        <Row key={span.key}>
          <EndField
            label={t("From")}
            variable={variable}
            value={span.from}
            onChange={(from) => onChange({ ...span, from })}
          />
          <EndField label={t("To")} variable={variable} value={span.to} onChange={(to) => onChange({ ...span, to })} />
          <NumberField
            label={t("Values")}
            min={1}
            max={lab.limits.values}
            value={span.count}
            onChange={(count) => onChange({ ...span, count })}
          />
        </Row>
      )}
    </div>
  );
}

/** A share is typed as a percentage. */
function EndField(props: { label: string; variable: Variable; value: number; onChange(value: number): void }) {
  const { label, variable, value, onChange } = props;
  const shown = (number: number) => Number((number * scaleOf(variable)).toFixed(6));
  // A whole step would make the box refuse fractions.
  const step = variable.step >= 1 ? 1 : Math.min(shown(variable.step), 0.5);
  return (
    <NumberField
      label={label}
      min={shown(variable.min)}
      max={shown(variable.max)}
      step={step}
      value={shown(value)}
      onChange={(typed) => onChange(typed / scaleOf(variable))}
    />
  );
}

export function ExperimentForm({ lab, experiment }: { lab: Lab; experiment: Experiment }) {
  const ref = useRef<HTMLDivElement>(null);
  const given = spansOf(experiment, lab.description.variables);
  const [first, setFirst] = useState<Span | undefined>(given[0]);
  const [second, setSecond] = useState<Span | undefined>(given[1]);
  const [seeds, setSeeds] = useState(experiment.seeds);
  const [steps, setSteps] = useState(experiment.steps);

  const form = { spans: [first, second].filter((span) => span !== undefined), seeds, steps };
  const makePlan = () => askActivity(stage, { plan: form });
  const { value: plan, error } = useTask(makePlan, [form]);
  const runs = plan?.vary.reduce((count, { values }) => count * values.length, plan.seeds);

  async function run(): Promise<void> {
    if (focusFirstWrong(ref.current) || error) return;
    ref.current?.closest(".content")?.scrollTo(0, 0);
    await runExperiment({ ...experiment, ...(await makePlan()) });
  }

  return (
    <div ref={ref}>
      <Section title={t("Change the experiment")}>
        <SpanFields lab={lab} label={t("Vary")} span={first} onChange={setFirst} />
        <SpanFields lab={lab} label={t("And also vary")} span={second} onChange={setSecond} isOptional />
        <Row>
          <NumberField label={t("Seeds for each")} min={1} max={lab.limits.runs} value={seeds} onChange={setSeeds} />
          <NumberField label={t("Steps")} min={1} max={lab.limits.steps} value={steps} onChange={setSteps} />
        </Row>
        <Problem>{error !== undefined && explain(error)}</Problem>
        <Row>
          <Button label={t("Run it")} icon={Play} primary onClick={run} />
          {runs && (
            <Note>{t("{0} runs, in about {1}.", formatCount(runs), timeInWords(lab.secondsFor(runs, steps)))}</Note>
          )}
        </Row>
      </Section>
    </div>
  );
}
