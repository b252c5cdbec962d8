// What an invented world shows on the board, and stamping a pattern into one.
import { expect, test } from "./site.js";

test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

test("the usual sizes show their emoji on a tablet", async ({ app }) => {
  await app.open();
  // This character is a white block, whatever emoji fonts the machine has.
  const world = (size) => `world Arrows
    size ${size}
    kind ground #000000
    kind bird #0000ff █
    start 1 bird in the middle facing right
    bird moves ahead`;
  for (const [width, height] of [
    [40, 30],
    [64, 48],
  ]) {
    await app.board.load(world(`${width} by ${height}`));
    await expect.poll(() => app.pixelAt(width / 2, height / 2)).toEqual([255, 255, 255]);
  }
});

test("a pattern from the library is stamped into Life in sentences, and Undo takes it back", async ({ app }) => {
  await app.open("#world=life&density=0");
  await app.button("Patterns").tap();
  await app.button("Stamp: Glider").first().tap();
  await app.button("Turn").tap();
  await app.button("Place").tap();
  await expect.poll(async () => (await app.board.status()).measures.cell).toBe(5);
  await app.button("Undo").tap();
  await expect.poll(async () => (await app.board.status()).measures.cell).toBe(0);
});

test("a starter opens at its own speed, even straight after another", async ({ app }) => {
  const speed = () => app.onStage((stage) => stage.state.speed);
  await app.open("#world=life");
  await app.board.openWorld("langtons-ant");
  await expect.poll(speed).toBe(500);
  await app.board.openWorld("life");
  await expect.poll(speed).toBe(15);
});
