// Life as a pupil would write it, right or with a usual slip.

/** @typedef {number[][]} Frame */
/** @typedef {{ edges: string, slip?: string, birth?: number[] }} Program */

const START = ["*..**..*.", ".*.*...**", "..***.*..", "*.....**.", "**..*...*", "...**.*..", "*.**...**"].map((row) =>
  [...row].map((cell) => Number(cell === "*")),
);

/**
 * @param {Frame} board
 * @param {Program} program
 */
function step(board, { edges, slip, birth = [3] }) {
  const rows = board.length;
  const columns = board[0].length;
  const ring = Number(edges === "fixed");
  const next = structuredClone(board);
  const old = slip === "inPlace" ? next : board;
  /** @type {(y: number, x: number) => number | undefined} */
  const read = (y, x) => {
    if (edges === "wrap") return old[(y + rows) % rows][(x + columns) % columns];
    return slip === "negativeIndex" ? old.at(y)?.at(x) : old[y]?.[x];
  };
  for (let i = ring; i < rows - ring; i++) {
    for (let j = ring; j < columns - ring; j++) {
      let count = slip === "countsItself" ? 0 : -old[i][j];
      for (let y = i - 1; y <= i + 1; y++) {
        for (let x = j - 1; x <= j + 1; x++) count += read(y, x) ?? 0;
      }
      next[i][j] = Number(old[i][j] ? count === 2 || count === 3 : birth.includes(count));
    }
  }
  return next;
}

/** @param {Program} program */
export function framesOf(program, start = START, generations = 6) {
  const frames = [start];
  while (frames.length <= generations) frames.push(step(frames[frames.length - 1], program));
  return frames;
}

/**
 * @param {Frame[]} frames
 * @param {{ characters?: string, heading?: (generation: number) => string }} style
 */
export function printed(frames, { characters = ".*", heading = (generation) => (generation ? "\n" : "") } = {}) {
  const line = (/** @type {number[]} */ cells) => `${cells.map((cell) => characters[cell]).join("")}\n`;
  return frames.map((frame, generation) => heading(generation) + frame.map(line).join("")).join("");
}
