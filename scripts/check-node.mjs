// Stops at once on a Node that the build tools refuse. It runs by itself, as an old Node cannot parse the other scripts.
import { readFileSync } from "node:fs";

const range = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).engines.node;
const [major, minor] = process.versions.node.split(".").map(Number);

/** @param {string} part Such as ^20.19.0 or >=22.12.0. */
function isWithin(part) {
  const [leastMajor, leastMinor] = part.replace(/^\D+/, "").split(".").map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.startsWith(">=");
}

if (!range.split(" || ").some(isWithin)) {
  const wanted = range.replace(/\^((\d+)\.\d+)\.0/g, "$1 or a later $2").replace(/>=(\d+\.\d+)\.0/, "$1 or later");
  console.error(`Vivarium needs Node ${wanted.replace(/ \|\|/g, ", or")}. This is Node ${process.versions.node}.`);
  console.error("Install a current one from https://nodejs.org, and try again.");
  process.exit(1);
}
