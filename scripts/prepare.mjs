// npm runs this before it packs the project, also for an install from git. It runs it after a plain `npm install` in
// the checkout too, where nobody has asked for a build.
import { realpathSync } from "node:fs";
import { root, run } from "./shell.mjs";

const { INIT_CWD = root, npm_command: command = "" } = process.env;
const isOwnInstall = ["install", "ci"].includes(command) && realpathSync(INIT_CWD) === realpathSync(root);
// The standard output of `npm pack` must hold only the tarball's name.
if (!isOwnInstall) run(process.execPath, ["scripts/build.mjs"], { stdio: ["ignore", 2, 2] });
