// What a puzzle adds to the board and to the controls: its marked areas, its view, and the sliders that it allows.
import type { Rect, WorldGuide } from "../../generated/vivarium.js";
import type { App } from "../../shell/app.ts";
import { Outline } from "../../shell/outline.ts";
import { control } from "../worlds/parameters.ts";
import { restriction } from "../worlds/views.ts";
import type { Puzzle } from "./puzzle.ts";

/** Cells of room around what matters, and the zoom at which a cell is as large as a fingertip. */
const [MARGIN, CLOSE_UP] = [1, Math.log2(44)];

export function setScene(app: App, { allowance, goal }: Puzzle): void {
  new Outline(app, "allowed").show(app.state.isWorld ? null : allowance.area);
  new Outline(app, "target").show(goal.aim === "reaches" ? goal.area : null);
  const restrict = (brushes: number[] | undefined) => {
    restriction.brushes = brushes;
    restriction.changed.tell();
  };
  restrict(allowance.brushes);
  app.signal.addEventListener("abort", () => restrict(undefined));
}

/** Shows the cells, the marked area and the target together, and keeps that view while the board runs. */
export async function frame(app: App, { allowance, goal }: Puzzle): Promise<void> {
  const [bounds] = await Promise.all([app.query("bounds"), app.stage.resize()]);
  const cells =
    bounds &&
    (Object.fromEntries(Object.entries(bounds).map(([key, value]) => [key, Number(value)])) as unknown as Rect);
  const areas = [cells, allowance.area, goal.aim === "reaches" ? goal.area : null].filter((area) => area !== null);
  if (app.state.world !== null || areas.length === 0) return app.fit();
  const [x, y] = (["x", "y"] as const).map((axis) => Math.min(...areas.map((area) => area[axis])) - MARGIN);
  const width = Math.max(...areas.map((area) => area.x + area.width)) + MARGIN - x;
  const height = Math.max(...areas.map((area) => area.y + area.height)) + MARGIN - y;
  app.stage.setFollowing(false);
  await app.stage.show({ x, y, width, height }, 2 ** CLOSE_UP);
}

/** Only what is set before the world runs counts, so moving one goes back to the start first. */
export function allowedSliders(app: App, { allowance }: Puzzle, guide: WorldGuide | null) {
  const controls = allowance.sliders.flatMap((index) => {
    const parameter = guide?.parameters[index];
    if (!parameter?.isLive) return [];
    let continues = false;
    const made = control({ ...parameter, meaning: "" }, (value) => {
      const isAtStart = app.state.generation === app.state.earliest && !app.state.playing;
      const calls = [
        isAtStart || app.stage.returnToStart(),
        app.apply({ setWorld: { key: parameter.key, value, continues } }),
      ];
      continues = true;
      return Promise.all(calls);
    });
    made.node.addEventListener("change", () => {
      continues = false;
    });
    return { index, ...made };
  });
  const show = async () => {
    const state = controls.length > 0 && (await app.query("worldState"));
    for (const { index, node, set } of controls) if (state && !node.matches(":active")) set(state.settings[index]);
  };
  return { nodes: controls.map(({ node }) => node), show };
}
