import { expect, test } from "./site.js";

test("the panel finds a pattern by any of its facts, pictures it, and opens or stamps it", async ({ app, page }) => {
  await app.open();
  await app.button("Patterns").click();
  const found = page.locator(".library li:visible strong");
  for (const [words, names] of [
    ["gosper gun", ["Gosper glider gun", "New gun", "Period-60 gun"]],
    ["c/7", ["Loafer"]],
    ["period 15", ["Pentadecathlon"]],
    ["no such thing", []],
    ["lwss", ["Lightweight spaceship"]],
  ]) {
    await page.getByRole("searchbox").fill(words);
    await expect(found).toHaveText(names);
  }
  const picture = page.locator(".library li:visible canvas");
  const colours = (canvas) =>
    new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 64, 64).data.buffer)).size;
  await expect.poll(() => picture.evaluate(colours)).toBeGreaterThan(1);
  await app.expectAccessible();

  await found.click();
  await expect.poll(async () => (await app.board.status()).population).toBe("9");
  await app.button("Stamp: Lightweight spaceship").click();
  await expect(app.canvas).toBeFocused();
  await expect(page.getByText("Move the pattern with the arrow keys")).toBeAttached();
  await app.clickCell(2, 10);
  await expect.poll(async () => (await app.board.status()).population).toBe("18");
});

test("a link names a pattern, and a wrong name gets suggestions", async ({ app, page }) => {
  await app.open("#pattern=koks-galaxy");
  expect(await app.board.identify()).toMatchObject({ kind: "oscillator", period: 8 });
  await app.open("#pattern=gospers");
  await expect(page.getByText("The library has no pattern “gospers”. Try: gosper-glider-gun.")).toBeVisible();
});
