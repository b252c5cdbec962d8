import { actions, keyLabel } from "../../state/actions.ts";
import { t } from "../../text/index.ts";
import { Section } from "../../ui/blocks.tsx";
import { Dialog } from "../../ui/modal.tsx";

/** How it is done is a gesture in words, or some keys. */
type Line = [what: string, how: string | string[]];

const ARROWS = ["←", "↑", "↓", "→"];

function List({ title, lines }: { title: string; lines: Line[] }) {
  return (
    <Section title={title}>
      <dl class="keys">
        {lines.map(([what, how]) => (
          <div key={`${what} ${how}`}>
            <dt>{what.replace(/…$/, "")}</dt>
            <dd>{Array.isArray(how) ? how.map((key) => <kbd key={key}>{keyLabel(key)}</kbd>) : how}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export default function Keys({ onClose }: { onClose(): void }) {
  const keysByLabel = new Map(
    actions.value.flatMap(({ label, keys }): Line[] => (keys?.length ? [[label, keys]] : [])),
  );
  const withCursor: Line[] = [
    [t("Move the cursor"), ARROWS],
    [t("Press the cell"), ["Enter", "X"]],
    [t("Drag, to draw a line or select"), ["Shift", ...ARROWS]],
    [t("Hide the cursor"), ["Escape"]],
  ];
  const gestures: Line[] = [
    [t("Change a cell"), t("Click or tap")],
    [t("Draw or erase"), t("Drag")],
    [t("Move the view"), t("Right-drag, or two fingers")],
    [t("Zoom"), t("Wheel or pinch")],
  ];
  return (
    <Dialog title={t("Keys and gestures")} class="wide" onClose={onClose}>
      <List title={t("Keys")} lines={[...keysByLabel, [t("Move the view"), ARROWS]]} />
      <List title={t("With the keyboard cursor")} lines={withCursor} />
      <List title={t("Mouse and touch")} lines={gestures} />
    </Dialog>
  );
}
