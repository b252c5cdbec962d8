// The ways to other generations, beyond Step and Back.
import { FastForward, SkipBack } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { t } from "../../text/index.ts";

export default function time(app: App): void {
  app.action({
    label: t("Return to the start"),
    icon: SkipBack,
    keys: ["Home"],
    place: "edit",
    enabled: ({ generation, earliest }) => generation > earliest,
    run: () => app.stage.returnToStart(),
  });
  const run = app.onDemand(() => import("./go-to.ts"));
  app.action({ label: t("Go to generation…"), icon: FastForward, keys: ["G"], place: "edit", run });

  const [waiting, endWait] = app.branch();
  waiting.watch(
    ({ earliest, latest }) => latest > earliest,
    async (hasPast) => {
      if (!hasPast) return;
      endWait();
      await app.onDemand(() => import("./timeline.ts"))();
    },
  );
}
