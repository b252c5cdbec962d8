// Everything that plugs into the shell.
import { FlaskConical, Microscope, Shapes, Trees } from "lucide-static";
import type { Plugins } from "../shell/chrome.ts";
import { text } from "../text/index.ts";
import edit from "./edit/index.ts";
import experiments from "./experiments/index.ts";
import files from "./files/index.ts";
import help from "./help/index.ts";
import inspect from "./inspect/index.ts";
import labels from "./labels/index.ts";
import looks from "./looks/index.ts";
import marking from "./marking/index.ts";
import pictures from "./pictures/index.ts";
import progress from "./progress/index.ts";
import projector from "./projector/index.ts";
import puzzles from "./puzzles/index.ts";
import rules from "./rules/index.ts";
import saves from "./saves/index.ts";
import search from "./search/index.ts";
import share from "./share/index.ts";
import start from "./start/index.ts";
import time from "./time/index.ts";
import tools from "./tools/index.ts";
import tour from "./tour/index.ts";
import view from "./view/index.ts";
import welcome from "./welcome/index.ts";
import worlds from "./worlds/index.ts";

export const PLUGINS: Plugins = {
  features: [
    tools,
    edit,
    labels,
    files,
    saves,
    pictures,
    time,
    start,
    view,
    projector,
    share,
    inspect,
    looks,
    welcome,
    tour,
    puzzles,
    marking,
    help,
    worlds,
    experiments,
    search,
    rules,
    progress,
  ],
  panels: {
    patterns: { title: text("Patterns"), icon: Shapes, load: () => import("./patterns/panel.ts") },
    rules: { title: text("Rules"), icon: FlaskConical, load: () => import("./rules/panel.ts") },
    worlds: { title: text("Worlds"), icon: Trees, load: () => import("./worlds/panel.ts") },
    inspect: { title: text("Inspect"), icon: Microscope, load: () => import("./inspect/panel.ts") },
  },
};
