// What a world brings to the element: its name, its legend and its counts, and on request its chart and some sliders.
import { useLayoutEffect } from "preact/hooks";
import type { WorldGuide } from "../generated/vivarium.js";
import type { Stage } from "../stage/stage.ts";
import { failure, translate } from "../text/index.ts";
import { usePolled } from "../ui/hooks.ts";
import WorldChart from "../world/chart.tsx";
import { Legend } from "../world/legend.tsx";
import { ParameterControl } from "../world/parameter-control.tsx";

const REFRESH_MS = 150;

interface WorldFigureProps {
  stage: Stage;
  guide: WorldGuide;
  hasChart: boolean;
  /** The keys of the settings to offer. */
  sliders: string[];
  /** Called with each value that the reader chooses. */
  onChange(key: string, value: string): unknown;
  onFailure(error: Error): void;
}

export function WorldFigure({ stage, guide, hasChart, sliders, onChange, onFailure }: WorldFigureProps) {
  const polling = { when: () => stage.state.revision, restMs: REFRESH_MS };
  const state = usePolled(() => stage.query("worldState"), [], polling);
  const status = usePolled(() => stage.query("status"), [], polling);
  const history = usePolled(() => (hasChart ? stage.query("worldChart") : undefined), [hasChart], polling);

  const keys = guide.parameters.map(({ key }) => key);
  const liveKeys = guide.parameters.filter(({ isLive }) => isLive).map(({ key }) => key);
  const unknown = state ? sliders.find((key) => !liveKeys.includes(key)) : undefined;
  useLayoutEffect(() => {
    if (unknown) onFailure(failure("This world has no slider “{0}”. It has: {1}.", unknown, liveKeys.join(", ")));
  }, [unknown, guide]);

  const offered = sliders.filter((key) => liveKeys.includes(key));
  return (
    <div class="world">
      <strong>{translate(guide.title)}</strong>
      <Legend keys={state?.legend} measures={guide.measures.map(({ name }) => status?.measures[name] ?? 0)} />
      {hasChart && !guide.isClassic && <WorldChart guide={guide} history={history} />}
      {state &&
        offered.map((key) => (
          <ParameterControl
            key={key}
            parameter={guide.parameters[keys.indexOf(key)]}
            value={state.settings[keys.indexOf(key)]}
            isBrief
            onChange={(value) => onChange(key, value)}
          />
        ))}
    </div>
  );
}
