// The exact figures, and a way to any generation.
import { useRef } from "preact/hooks";
import { isCancellation } from "../../runtime/scheduler.ts";
import { isTravelling } from "../../stage/state.ts";
import { board, stage, useQuery } from "../../state/board.ts";
import { report } from "../../state/notices.ts";
import { route } from "../../state/route.ts";
import { t } from "../../text/index.ts";
import { formatExact, plainNumber } from "../../text/numbers.ts";
import { Facts, Section } from "../../ui/blocks.tsx";
import { Entry } from "../../ui/fields.tsx";
import { useWatch } from "../../ui/hooks.ts";
import { Dialog } from "../../ui/modal.tsx";

let lastTyped = "";

const exact = (decimal: string) => formatExact(BigInt(decimal));

function ExactFigures() {
  const status = useQuery("status", { restMs: 500 });
  if (!status) return null;
  const rows: [string, string][] = [
    [t("Generation"), exact(status.generation)],
    [t("Population"), exact(status.population)],
    [t("Rule"), status.rule],
  ];
  if (status.bounds) {
    const { x, y, width, height } = status.bounds;
    rows.push([t("Width"), exact(width)], [t("Height"), exact(height)]);
    rows.push([t("Left column"), exact(x)], [t("Top row"), exact(y)]);
  }
  return <Facts rows={rows} />;
}

export default function GoTo({ onClose }: { onClose(): void }) {
  const hasAsked = useRef(false);
  // A mistake in the number comes back at once. A long journey goes on without the dialog.
  useWatch(
    () => isTravelling(board),
    (isLong) => {
      if (isLong && hasAsked.current) onClose();
    },
  );

  async function go(typed: string): Promise<void> {
    lastTyped = typed;
    hasAsked.current = true;
    try {
      await stage.goTo(plainNumber(typed));
    } catch (error) {
      if (route.dialog === "goTo" && !isCancellation(error)) throw error;
      return report(error);
    }
    if (route.dialog === "goTo") onClose();
    await stage.host.fitIfLost();
  }

  const hint = t("Earlier or later. Write it like 1000000, 1,000,000, 1e6 or 2^20.");
  return (
    <Dialog title={t("Go to generation")} onClose={onClose}>
      <Entry label={t("Generation")} value={lastTyped} hint={hint} action={t("Go")} onSubmit={go} />
      <Section title={t("Exact figures")}>
        <ExactFigures />
      </Section>
    </Dialog>
  );
}
