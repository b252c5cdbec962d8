// Life as a pupil would write it, right or with a usual slip.

const START = ["*..**..*.", ".*.*...**", "..***.*..", "*.....**.", "**..*...*", "...**.*..", "*.**...**"].map((row) =>
  [...row].map((cell) => Number(cell === "*")),
);

function step(board, { edges, slip, birth = [3] }) {
  const rows = board.length;
  const columns = board[0].length;
  const ring = Number(edges === "fixed");
  const next = structuredClone(board);
  const old = slip === "inPlace" ? next : board;
  for (let i = ring; i < rows - ring; i++) {
    for (let j = ring; j < columns - ring; j++) {
      let count = slip === "countsItself" ? 0 : -old[i][j];
      for (let y = i - 1; y <= i + 1; y++) {
        for (let x = j - 1; x <= j + 1; x++) {
          const [row, column] = edges === "wrap" ? [(y + rows) % rows, (x + columns) % columns] : [y, x];
          if (row >= 0 && row < rows && column >= 0 && column < columns) count += old[row][column];
        }
      }
      next[i][j] = Number(old[i][j] ? count === 2 || count === 3 : birth.includes(count));
    }
  }
  return next;
}

export function framesOf(program, start = START) {
  const frames = [start];
  while (frames.length < 7) frames.push(step(frames.at(-1), program));
  return frames;
}

export function printed(frames, { characters = ".*", heading = (n) => (n ? "\n" : "") } = {}) {
  const line = (cells) => `${cells.map((cell) => characters[cell]).join("")}\n`;
  return frames.map((frame, n) => heading(n) + frame.map(line).join("")).join("");
}
