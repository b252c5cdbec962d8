// The shape and size of the grid.
import { useLayoutEffect, useState } from "preact/hooks";
import type { RuleChange } from "../../generated/vivarium.js";
import { board, stage } from "../../state/board.ts";
import { explain, t } from "../../text/index.ts";
import { Problem, Row, Section } from "../../ui/blocks.tsx";
import { Select } from "../../ui/fields.tsx";
import { NumberField } from "../../ui/number-field.tsx";

/** A side of 0 is endless. */
const SIDE = { min: 0, max: 2_000_000_000 };

export function GridEditor() {
  const shapes = [
    { value: null, label: t("Endless"), hint: t("Nothing ever meets an edge.") },
    { value: "P", label: t("Plane with edges"), hint: t("Everything beyond the edge is dead.") },
    { value: "T", label: t("Torus"), hint: t("What leaves at one edge returns at the opposite one.") },
    { value: "K", label: t("Klein bottle"), hint: t("Like a torus, but one pair of edges is joined mirrored.") },
    { value: "C", label: t("Cross-surface"), hint: t("Both pairs of edges are joined mirrored.") },
    { value: "S", label: t("Sphere"), hint: t("The top joins the left edge, and the bottom joins the right.") },
  ];
  const { grid } = board.ruleParts;
  const shape = grid?.shape ?? null;
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => setProblem(""), [board.rule]);

  async function change(setRule: RuleChange): Promise<void> {
    try {
      await stage.apply({ setRule });
      setProblem("");
      if (board.grid) await stage.fit();
    } catch (error) {
      setProblem(explain(error));
    }
  }
  return (
    <Section title={t("Grid")}>
      <Select
        label={t("Shape")}
        hint={shapes.find(({ value }) => value === shape)?.hint}
        options={shapes}
        value={shape}
        onChange={(shape) => change({ shape })}
      />
      {grid && (
        <Row>
          <NumberField
            label={t("Width")}
            {...SIDE}
            value={grid.width}
            onChange={(width) => change({ size: [width, grid.height] })}
          />
          {shape !== "S" && (
            <NumberField
              label={t("Height")}
              {...SIDE}
              value={grid.height}
              onChange={(height) => change({ size: [grid.width, height] })}
            />
          )}
        </Row>
      )}
      <Problem>{problem}</Problem>
    </Section>
  );
}
