import { Hand, Pencil, Redo2, Undo2 } from "lucide-static";
import type { App, State } from "../shell/app.ts";
import { panTool } from "../stage/tools.ts";
import { t } from "../text/index.ts";

export default (app: App): void => {
  const enabled = (state: State) => !state.isWorld;
  app.tool(Object.assign(app.stage.drawTool, { label: t("Draw"), icon: Pencil, key: "D", enabled }));
  app.tool({ ...panTool, label: t("Move the view"), icon: Hand, key: "H" });

  /** A step of history can bring back a pattern that lies elsewhere. */
  const travel = (direction: "undo" | "redo") => async () => {
    app.shell.notices.clear();
    await Promise.all([app.pause(), app.core[direction]()]);
    await app.stage.host.fitIfLost();
  };
  app.command({
    label: t("Undo"),
    icon: Undo2,
    keys: ["Mod+Z"],
    repeats: true,
    place: "rail",
    enabled: (state) => state.canUndo,
    run: travel("undo"),
  });
  app.command({
    label: t("Redo"),
    icon: Redo2,
    keys: ["Mod+Shift+Z", "Mod+Y"],
    repeats: true,
    place: "rail",
    enabled: (state) => state.canRedo,
    run: travel("redo"),
  });
};
