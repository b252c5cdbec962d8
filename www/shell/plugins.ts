// Everything that plugs into the shell.
import { FlaskConical, Microscope, Shapes, Trees } from "lucide-static";
import dialogs from "../features/dialogs.ts";
import edit from "../features/edit.ts";
import files from "../features/files.ts";
import hint from "../features/hint.ts";
import inspect from "../features/inspect.ts";
import progress from "../features/progress.ts";
import ruleNote from "../features/rule-note.ts";
import tools from "../features/tools.ts";
import view from "../features/view.ts";
import worlds from "../features/worlds.ts";
import { text } from "../text/index.ts";
import type { App } from "./app.ts";

/** Run at the start, and again after a change of language. The menu lists their commands in this order. */
export const FEATURES: ((app: App) => void)[] = [
  tools,
  edit,
  files,
  view,
  inspect,
  dialogs,
  worlds,
  ruleNote,
  progress,
  hint,
];

export interface Panel {
  title: string;
  icon: string;
  /** The panel is built anew each time it opens, and its App ends when it closes. */
  load(): Promise<{ default(app: App): Node | Promise<Node> }>;
}

export const PANELS = {
  patterns: { title: text("Patterns"), icon: Shapes, load: () => import("../panels/patterns/index.ts") },
  rules: { title: text("Rules"), icon: FlaskConical, load: () => import("../panels/rules/index.ts") },
  worlds: { title: text("Worlds"), icon: Trees, load: () => import("../panels/worlds/index.ts") },
  inspect: { title: text("Inspect"), icon: Microscope, load: () => import("../panels/inspect/index.ts") },
} satisfies Record<string, Panel>;

export type PanelId = "patterns" | "rules" | "worlds" | "inspect";
