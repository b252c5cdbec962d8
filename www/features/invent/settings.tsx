// What is set for the whole world.
import type { InventionChange } from "../../generated/vivarium.js";
import { board, stage } from "../../state/board.ts";
import { t } from "../../text/index.ts";
import { Row, Section } from "../../ui/blocks.tsx";
import { Segmented, Toggle } from "../../ui/fields.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { useOutline } from "./editing.ts";
import { TextField } from "./text-field.tsx";
import { Option, Options } from "./word.tsx";

const SIZES = [
  { width: 40, height: 30 },
  { width: 80, height: 60 },
  { width: 120, height: 90 },
  { width: 200, height: 200 },
];

const set = (change: InventionChange) => stage.apply({ reinvent: change });

function Side({ side, label }: { side: "width" | "height"; label: string }) {
  const outline = useOutline();
  const range = board.guide?.parameters.find(({ key }) => key === side)?.range;
  if (!range) return null;
  const resize = (length: number) => set({ size: { width: null, height: null, [side]: length } });
  return <NumberField label={label} min={range.min} max={range.max} value={outline[side]} onChange={resize} />;
}

export function Settings() {
  const outline = useOutline();
  return (
    <Section title={t("The world")}>
      <TextField label={t("Title")} value={outline.title} onChange={(title) => set({ title })} />
      <TextField label={t("A question to explore")} value={outline.about} onChange={(about) => set({ about })} />
      <Segmented
        label={t("A cell’s neighbours")}
        options={[
          { label: t("4, at its sides"), value: 4 },
          { label: t("8, with its corners"), value: 8 },
        ]}
        value={outline.neighbours}
        onChange={(neighbours) => set({ neighbours })}
      />
      <Toggle
        label={t("What leaves one edge comes in at the other")}
        value={outline.wraps}
        onChange={(wraps) => set({ wraps })}
      />
      <Options>
        {SIZES.map((size) => (
          <Option
            key={size.width}
            isChosen={size.width === outline.width && size.height === outline.height}
            onClick={() => set({ size })}
          >
            {`${size.width} × ${size.height}`}
          </Option>
        ))}
      </Options>
      <Row>
        <Side side="width" label={t("Width")} />
        <Side side="height" label={t("Height")} />
      </Row>
    </Section>
  );
}
