// What the page should show, worked out the slow way. A moment is always replayed from its start.
import { readFileSync } from "node:fs";
import { Core, initSync } from "../../www/generated/vivarium.js";

initSync({ module: readFileSync("www/generated/vivarium_bg.wasm") });

export function nextGeneration({ cells, rule }) {
  const [birth, survival] = rule.split("/");
  const counts = new Map();
  for (const cell of cells) {
    const [x, y] = cell.split(",").map(Number);
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const neighbour = `${x + dx},${y + dy}`;
        if (dx || dy) counts.set(neighbour, (counts.get(neighbour) ?? 0) + 1);
      }
    }
  }
  const lives = ([cell, count]) => (cells.has(cell) ? survival : birth).includes(count);
  return { cells: new Set([...counts].filter(lives).map(([cell]) => cell)), rule };
}

/** An edit changes `{ cells, rule }` in place. */
export const patternFrom = (cells, rule) => (edits, generation) => {
  let board = { cells: new Set(cells), rule };
  for (let now = 0; ; now++) {
    for (const edit of edits) if (edit.generation === now) edit.change(board);
    if (now === generation) return { generation, rule: board.rule, contents: [...board.cells].sort() };
    board = nextGeneration(board);
  }
};

/** An edit is a command. Each answer comes from a new engine that only runs forwards, with no save, link or Undo. */
export const worldFrom = (name, settings) => (edits, generation) => {
  const core = new Core();
  const goTo = (target) => {
    core.apply({ goTo: { generation: `${target}`, continues: false } });
    while (!core.work(1000));
  };
  core.apply({ openWorld: { name, settings: Object.entries(settings) } });
  for (const edit of edits.filter((edit) => edit.generation <= generation)) {
    goTo(edit.generation);
    core.apply(edit.change);
  }
  goTo(generation);
  const { measures } = core.query("status").status;
  core.free();
  return { generation, rule: name, contents: measures };
};

/** One row of states, which Undo and Redo walk along. Each has its own start, so the row can span several saves. */
export class Model {
  constructor(replay) {
    this.states = [{ replay, edits: [], generation: 0, latest: 0 }];
    this.present = 0;
  }

  get state() {
    return this.states[this.present];
  }

  at(generation = this.state.generation) {
    return this.state.replay(this.state.edits, generation);
  }

  #push(changes) {
    this.states = [...this.states.slice(0, this.present + 1), { ...this.state, ...changes }];
    this.present++;
  }

  moveTo(generation) {
    this.#push({ generation, latest: Math.max(generation, this.state.latest) });
  }

  edit(change) {
    const { edits, generation } = this.state;
    const past = edits.filter((edit) => edit.generation <= generation);
    this.#push({ edits: [...past, { generation, change }], latest: generation });
  }

  startAgain(replay) {
    this.#push({ replay, edits: [], generation: 0, latest: 0 });
  }
}
