import { Hand, Pencil, Redo2, Undo2 } from "lucide-static";
import type { App, State } from "../../shell/app.ts";
import { panTool } from "../../stage/tools.ts";
import { t } from "../../text/index.ts";

export default (app: App): void => {
  const enabled = (state: State) => !state.isWorld;
  app.tool(Object.assign(app.stage.drawTool, { label: t("Draw"), icon: Pencil, key: "D", enabled }));
  app.tool({ ...panTool, label: t("Move the view"), icon: Hand, key: "H" });

  const { autosave } = app.shell;
  let last: Promise<unknown> = Promise.resolve();
  /** At either end of one piece of work, it goes on to the next. Quick presses wait for each other. */
  const travel = (direction: "undo" | "redo") => () => {
    const go = async () => {
      const events = await app.apply(direction);
      // A step of history can bring back a pattern that lies elsewhere.
      if (events.length) await app.stage.host.fitIfLost();
      else if (!app.state.isPractice) await autosave.cross(direction);
    };
    last = last.then(go, go);
    return last;
  };
  app.action({
    label: t("Undo"),
    icon: Undo2,
    keys: ["Mod+Z"],
    repeats: true,
    place: "rail",
    enabled: (state) => state.canUndo || autosave.hasEarlier,
    run: travel("undo"),
  });
  app.action({
    label: t("Redo"),
    icon: Redo2,
    keys: ["Mod+Shift+Z", "Mod+Y"],
    repeats: true,
    place: "rail",
    enabled: (state) => state.canRedo || autosave.hasLater,
    run: travel("redo"),
  });
};
