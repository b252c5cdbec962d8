// Putting a world or a classic board on the board.
import type { WorldGuide } from "../../generated/vivarium.js";
import { board, freeArea, load, openWorld, stage } from "../../state/board.ts";
import { hasRoomForPanel, makeWay, openPage } from "../../state/route.ts";
import { reducedMotion } from "../../ui/theme.ts";
import { PLACES } from "../../widgets/places.tsx";

/** A world on a small screen has about as many cells as it has elsewhere, and each at least this many CSS pixels. */
const USUAL_CELLS = 18_000;
const SMALLEST_CELL = 3;
const SHORTEST_SIDE = 32;
/** About what the brushes and the legend take below the board, in CSS pixels. */
const PALETTE_HEIGHT = 83;

/** The size at which a world fills what its controls will leave of the screen, once the panel has closed. */
async function sizeToFill(): Promise<string> {
  await new Promise(requestAnimationFrame);
  const { width, bottom, height: freeHeight } = freeArea.getBoundingClientRect();
  const dock = PLACES.dock.getBoundingClientRect();
  const isDockBelow = dock.left < width / 2 && dock.bottom >= bottom;
  const height = isDockBelow ? freeHeight + dock.height - PALETTE_HEIGHT : freeHeight;
  const cell = Math.max(Math.sqrt((width * height) / USUAL_CELLS), SMALLEST_CELL);
  const cellsIn = (length: number) => Math.max(Math.floor(length / cell), SHORTEST_SIDE);
  return `&width=${cellsIn(width)}&height=${cellsIn(height)}`;
}

export async function playConsole(): Promise<void> {
  if (board.world === "console" && !reducedMotion().matches) await stage.play();
}

export async function startClassic(name: "classroom" | "console", start: string): Promise<void> {
  await openWorld(name, { seed: await stage.query("freshSeed"), start });
}

/** As a link, so that a starter comes in the reader's language. */
const openByName = (name: string, settings = ""): Promise<unknown> => load(`#world=${name}${settings}`);

export async function openEditorOn(starter: string): Promise<void> {
  await openByName(starter);
  openPage("editor");
}

export async function openFromGallery({ name, twin }: WorldGuide): Promise<unknown> {
  // The classroom begins with a choice in the panel.
  if (name === "classroom") return openByName(name);
  makeWay();
  if (name === "console") return startClassic(name, "random").then(playConsole);
  // A starter keeps its own size, at which its emoji show and its counts of things make sense.
  const isBuiltIn = twin !== null;
  return openByName(name, isBuiltIn && !hasRoomForPanel() ? await sizeToFill() : "");
}
