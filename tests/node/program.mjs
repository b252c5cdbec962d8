// Running the built `vivarium` program, in the folder of sample files.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const PROGRAM = path("../../lib/vivarium.js");

export function vivarium(line, input = "") {
  const options = { input, cwd: path("../cases"), encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...line.split(" ")], options);
  return { status, stdout, stderr };
}
