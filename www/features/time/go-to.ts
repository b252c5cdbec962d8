// The exact figures, and a way to any generation.
import { isCancellation } from "../../runtime/scheduler.ts";
import type { App } from "../../shell/app.ts";
import { isTravelling } from "../../stage/state.ts";
import { t } from "../../text/index.ts";
import { formatExact, plainNumber } from "../../text/numbers.ts";
import { entry, section } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { h } from "../../ui/dom.ts";

let lastTyped = "";

export default async (page: App): Promise<void> => {
  const [app, end] = page.branch();
  const submit = async (typed: string) => {
    lastTyped = typed;
    // A mistake in the number comes back at once. A long journey goes on without the dialog.
    app.watch(isTravelling, (isLong) => isLong && dialog.close());
    try {
      await app.goTo(plainNumber(typed));
    } catch (error) {
      if (dialog.open && !isCancellation(error)) throw error;
      return app.shell.report(error);
    }
    dialog.close();
    await app.stage.host.fitIfLost();
  };
  const hint = t("Earlier or later. Write it like 1000000, 1,000,000, 1e6 or 2^20.");
  const box = entry({ label: t("Generation"), value: lastTyped, hint, action: t("Go"), submit });
  const dialog = openDialog(t("Go to generation"), box, section(t("Exact figures"), await facts(app)));
  dialog.addEventListener("close", end);
  box.input.select();
};

async function facts(app: App): Promise<HTMLElement> {
  const { generation, population, bounds, rule } = await app.query("status");
  const exact = (decimal: string) => formatExact(BigInt(decimal));
  const rows = [
    [t("Generation"), exact(generation)],
    [t("Population"), exact(population)],
    [t("Rule"), rule],
  ];
  if (bounds) {
    rows.push([t("Width"), exact(bounds.width)], [t("Height"), exact(bounds.height)]);
    rows.push([t("Left column"), exact(bounds.x)], [t("Top row"), exact(bounds.y)]);
  }
  return h(
    "dl",
    { className: "facts" },
    ...rows.flatMap(([name, value]) => [h("dt", null, name), h("dd", null, value)]),
  );
}
