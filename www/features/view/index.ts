import { Crosshair, Expand, Scan, ZoomIn, ZoomOut } from "lucide-static";
import type { App } from "../../shell/app.ts";
import { addBeacon } from "../../stage/beacon.ts";
import { t } from "../../text/index.ts";

export default (app: App): void => {
  const { stage } = app;
  addBeacon(stage, app.signal);
  app.action({ label: t("Fit"), icon: Scan, keys: ["F"], place: "toolbar", run: () => app.fit() });
  app.action({ label: t("Zoom in"), icon: ZoomIn, keys: ["]"], place: "view", run: () => stage.zoomBy(1) });
  app.action({ label: t("Zoom out"), icon: ZoomOut, keys: ["["], place: "view", run: () => stage.zoomBy(-1) });
  app.action({
    label: t("Keep the pattern in view"),
    icon: Crosshair,
    keys: ["T"],
    place: "view",
    checked: (state) => state.following,
    run: () => (app.state.following ? stage.setFollowing(false) : app.fit()),
  });
  app.action({ label: t("Show the keyboard cursor"), keys: ["K"], run: () => app.shell.cursor.show() });
  if (!document.fullscreenEnabled) return;
  app.action({
    label: t("Full screen"),
    icon: Expand,
    place: "view",
    run: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  });
};
