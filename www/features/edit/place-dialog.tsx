// Typing the place and size of the piece in hand, or the place of the pointer.
import { useMemo, useRef } from "preact/hooks";
import type { Rect } from "../../generated/vivarium.js";
import { board, cursor, stage } from "../../state/board.ts";
import { ask } from "../../state/questions.tsx";
import { t } from "../../text/index.ts";
import { Row, Section } from "../../ui/blocks.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/modal.tsx";
import { focusFirstWrong, NumberField } from "../../ui/number-field.tsx";
import { reactive } from "../../ui/reactive.ts";
import { changePiece } from "./change.ts";
import { pinPaste } from "./paste-tool.ts";
import { selectTool } from "./select-tool.ts";
import "./edit.css";

const REACH = 2 ** 52;
/** In CSS pixels. */
const LARGEST_CELL = 32;

interface FormProps {
  title: string;
  initial: Rect;
  /** The labels of the numbers that can be typed. */
  labels: Partial<Record<keyof Rect, string>>;
  /** Enter in a box makes the first choice. */
  choices: { label: string; run(area: Rect): unknown }[];
  onClose(): void;
}

function AreaForm({ title, initial, labels, choices, onClose }: FormProps) {
  const [typed, type] = useMemo(() => reactive<Rect>(initial), []);
  const boxes = useRef<HTMLDivElement>(null);
  function choose({ run }: FormProps["choices"][number]): void {
    if (focusFirstWrong(boxes.current)) return;
    const { x, y, width, height } = typed;
    onClose();
    // The dialog must have gone before the board can take the focus.
    setTimeout(() => run({ x, y, width, height }));
  }
  return (
    <Section title={title}>
      <div ref={boxes} class="pairs">
        {(Object.keys(labels) as (keyof Rect)[]).map((key) => (
          <NumberField
            key={key}
            label={labels[key] as string}
            min={key === "x" || key === "y" ? -REACH : 1}
            max={REACH}
            value={typed[key]}
            onChange={(value) => type({ [key]: value })}
            onEnter={() => choose(choices[0])}
          />
        ))}
      </div>
      <Row>
        {choices.map((choice, index) => (
          <Button key={choice.label} label={choice.label} primary={index === 0} onClick={() => choose(choice)} />
        ))}
      </Row>
    </Section>
  );
}

async function reveal(area: Rect): Promise<void> {
  if (!stage.viewport.shows(area)) await stage.show(area, LARGEST_CELL);
}

async function selectArea(area: Rect): Promise<void> {
  await stage.apply({ select: area });
  stage.use(selectTool);
  await reveal(area);
}

async function movePiece({ x, y }: Rect): Promise<void> {
  const from = board.held ?? board.selection;
  if (!from) return;
  pinPaste();
  await changePiece({ nudge: [x - from.x, y - from.y] });
  await reveal({ ...from, x, y });
}

export function askForPlace(): Promise<unknown> {
  const { viewport } = stage;
  const pointer = { x: 0, y: 0, ...(board.pointedAt ?? viewport.cellAt(viewport.middle)), width: 10, height: 10 };
  const piece = board.held ?? board.selection;
  const corner = { x: t("Left"), y: t("Top") };
  const select = { label: t("Select this area"), run: selectArea };
  const move = { label: t("Move the cells there"), run: movePiece };
  const form = board.isPasting
    ? { title: t("Paste"), labels: corner, choices: [move] }
    : {
        title: t("Selection"),
        labels: { ...corner, width: t("Width"), height: t("Height") },
        choices: piece ? [select, move] : [select],
      };
  return ask((close) => (
    <Dialog title={t("Place and size")} onClose={close}>
      <AreaForm {...form} initial={piece ?? pointer} onClose={close} />
      <AreaForm
        title={t("Pointer")}
        initial={pointer}
        labels={{ x: t("Column"), y: t("Row") }}
        choices={[{ label: t("Put the cursor there"), run: ({ x, y }) => cursor.show({ x, y }) }]}
        onClose={close}
      />
    </Dialog>
  ));
}
