// What the page should show, worked out the slow way. A moment is always replayed from its start.
import { readFileSync } from "node:fs";
import { Core, initSync } from "../../www/generated/vivarium.js";

initSync({ module: readFileSync("www/generated/vivarium_bg.wasm") });

/** Under a rule file, `rule` is its name, and `table` spells what it does. */
export function nextGeneration({ cells, rule, table }) {
  const [birth, survival] = (table ?? rule).split("/");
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
  return { cells: new Set([...counts].filter(lives).map(([cell]) => cell)), rule, table };
}

/** The text of a rule file that does what a rule string such as B3/S23 says. */
export function ruleFile(name, table) {
  const [birth, survival] = table.split("/");
  const lines = [`@RULE ${name}`, "@TABLE", "n_states:2", "neighborhood:Moore", "symmetries:permute"];
  for (let count = 0; count <= 8; count++) {
    const neighbours = Array.from({ length: 8 }, (_, place) => Number(place < count));
    if (birth.includes(count)) lines.push(`0,${neighbours},1`);
    if (!survival.includes(count)) lines.push(`1,${neighbours},0`);
  }
  return `${lines.join("\n")}\n`;
}

/** An edit changes `{ cells, rule, table }` in place. */
export const patternFrom = (cells, rule, table) => (edits, generation) => {
  let board = { cells: new Set(cells), rule, table };
  for (let now = 0; ; now++) {
    for (const edit of edits) if (edit.generation === now) edit.change(board);
    if (now === generation)
      return { generation, rule: board.rule, table: board.table, contents: [...board.cells].sort() };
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

/** One piece of work: a start, and the row of states that its own Undo and Redo walk along. */
export class Work {
  states = [{ edits: [], generation: 0, latest: 0 }];
  present = 0;
  isEdited = false;
  /** The id that the page has given its save. */
  id;

  constructor(replay) {
    this.replay = replay;
  }

  get state() {
    return this.states[this.present];
  }

  get canRedo() {
    return this.present + 1 < this.states.length;
  }

  at(generation = this.state.generation) {
    return this.replay(this.state.edits, generation);
  }

  copy() {
    return Object.assign(new Work(this.replay), this, { id: undefined });
  }

  forgetRedo() {
    this.states = this.states.slice(0, this.present + 1);
  }

  moveTo(generation) {
    this.#push({ generation, latest: Math.max(generation, this.state.latest) });
  }

  edit(change) {
    const { edits, generation } = this.state;
    const past = edits.filter((edit) => edit.generation <= generation);
    this.#push({ edits: [...past, { generation, change }], latest: generation });
    this.isEdited = true;
  }

  #push(changes) {
    this.forgetRedo();
    this.states.push({ ...this.state, ...changes });
    this.present++;
  }
}

/** A browser's saves, and one tab with its row of works and its history. */
export class Model {
  saves = new Set();
  /** The ids of all the saves that there have ever been. */
  ids = [];
  /** The works that Undo and Redo lead through, oldest first. */
  row = [];
  work;
  /** Each has the `work` that it shows, and the start of its `link` for as long as that is in the address. */
  entries = [];
  entry;
  /** What the person's own rule file does. */
  ownTable;
  isStoreFull = false;

  get state() {
    return this.work.state;
  }

  get isWorld() {
    return this.at().rule === "predators";
  }

  get canUndo() {
    return this.work.present > 0 || this.row[0] !== this.work;
  }

  get canRedo() {
    return this.work.canRedo || this.row.at(-1) !== this.work;
  }

  at(generation) {
    return this.work.at(generation);
  }

  moveTo(generation) {
    this.work.moveTo(generation);
    this.open(this.work);
  }

  edit(change) {
    this.work.edit(change);
    this.open(this.work);
  }

  undo() {
    if (this.work.present > 0) this.work.present--;
    else this.work = this.row[this.row.indexOf(this.work) - 1];
    this.#leaveLink();
  }

  redo() {
    if (this.work.canRedo) this.work.present++;
    else this.work = this.row[this.row.indexOf(this.work) + 1];
    this.#leaveLink();
  }

  /** Clear, or a file. */
  startAgain(replay) {
    this.work.forgetRedo();
    this.open(new Work(replay));
  }

  /** Makes a work the newest in the row. */
  open(work) {
    const upToPresent = this.row.slice(0, this.row.indexOf(this.work) + 1);
    this.row = [...upToPresent.filter((other) => other !== work), work];
    this.work = work;
    this.saves.add(work);
    this.#leaveLink();
  }

  followLink(replay) {
    this.entries.length = this.entries.indexOf(this.entry) + 1;
    this.entry = {};
    this.entries.push(this.entry);
    this.open(new Work(replay));
    this.entry.link = replay;
  }

  /** The entry that the browser's Back (-1) or Forward (1) leads to. */
  entryAt(step) {
    return this.entries[this.entries.indexOf(this.entry) + step];
  }

  browse(step) {
    this.entry = this.entryAt(step);
    const { work, link } = this.entry;
    if (this.row.includes(work)) this.work = work;
    else if (this.saves.has(work)) this.open(work);
    else if (link) this.open(new Work(link));
    this.entry.work = this.work;
    this.entry.link = this.work.isEdited ? undefined : link;
  }

  delete(work) {
    this.saves.delete(work);
    this.row = this.row.filter((other) => other !== work);
  }

  #leaveLink() {
    this.entry.work = this.work;
    this.entry.link = undefined;
  }
}
