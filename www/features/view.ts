import { Crosshair, Expand, SkipBack, ZoomIn, ZoomOut } from "lucide-static";
import type { App } from "../shell/app.ts";
import { t } from "../text/index.ts";

export default (app: App): void => {
  const { stage } = app;
  app.command({
    label: t("Return to the start"),
    icon: SkipBack,
    keys: ["Home"],
    place: "edit",
    enabled: ({ generation, earliest }) => generation > earliest,
    async run() {
      await Promise.all([app.pause(), app.core.returnToStart()]);
      await stage.host.fitIfLost();
    },
  });
  app.command({ label: t("Zoom in"), icon: ZoomIn, keys: ["]"], place: "view", run: () => stage.zoomBy(1) });
  app.command({ label: t("Zoom out"), icon: ZoomOut, keys: ["["], place: "view", run: () => stage.zoomBy(-1) });
  app.command({
    label: t("Keep the pattern in view"),
    icon: Crosshair,
    keys: ["T"],
    place: "view",
    checked: (state) => state.following,
    run: () => stage.setFollowing(!app.state.following),
  });
  app.command({ label: t("Show the keyboard cursor"), keys: ["K"], run: () => app.shell.cursor.show() });
  if (!document.fullscreenEnabled) return;
  app.command({
    label: t("Full screen"),
    icon: Expand,
    place: "view",
    run: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  });
};
