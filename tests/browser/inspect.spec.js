import { readFileSync } from "node:fs";
import { expect, test } from "./site.js";

const R_PENTOMINO = "b2o$2o$bo!";

async function inspect(app, source) {
  await app.open();
  await app.board.load(source);
  await app.button("Inspect").click();
  await expect(app.button("Identify")).toBeVisible();
}

test("a lightweight spaceship is identified as period 4 at c/2, alone or selected", async ({ app, page }) => {
  await inspect(app, "bo2bo$o$o3bo$4o!");
  const before = await app.board.status();
  const finding = page.locator(".finding");
  await app.button("Identify").click();
  await expect(finding).toContainText("Lightweight spaceship");
  await expect(finding).toContainText("Spaceship, period 4, c/2 orthogonal");
  await expect(finding).toContainText("xq4_6frc");
  expect(await app.board.status()).toEqual(before);

  await app.board.load("2o4b3o$2o!");
  await app.button("Select").click();
  for (const [x, y] of [
    [5, -1],
    [9, 1],
  ]) {
    const point = await app.pointOf(x, y);
    await page.mouse.move(point.x, point.y);
    await (x === 5 ? page.mouse.down() : page.mouse.up());
  }
  await expect(page.getByText("These look at the selection.")).toBeVisible();
  await app.button("Identify").click();
  await expect(finding).toContainText("Oscillator, period 2");
});

test("an answer goes when the cells that it describes are changed", async ({ app, page }) => {
  await inspect(app, "2o$2o!");
  const finding = page.locator(".finding");
  for (const change of [() => app.clickCell(3, 3), () => app.button("Undo").click(), () => app.board.load("3o!")]) {
    await app.button("Identify").click();
    await expect(finding).toContainText("The board at generation 0");
    await change();
    await expect(finding).toBeEmpty();
  }
});

test("the CSV of a run too long for a row a generation says which it has", async ({ app, page }) => {
  await inspect(app, "3o!");
  await app.board.step("1e9");
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Save as CSV").click()]);
  const [, , second] = readFileSync(await download.path(), "utf8").split("\n");
  const stride = Number(second.split(",")[0]).toLocaleString("en");
  await expect(page.getByRole("alert")).toContainText(`one row in every ${stride} generations`);
});

test("a long identification can be cancelled", async ({ app, page }) => {
  await inspect(app, "x = 1, y = 1, rule = B1/S1\no!");
  await app.button("Identify").click();
  await expect(page.getByRole("progressbar", { name: "Identifying…" })).toBeVisible();
  await app.button("Cancel").click();
  await expect(page.getByRole("progressbar", { name: "Identifying…" })).toBeHidden();
  expect(await app.board.step(1)).toMatchObject({ generation: "1", population: "8" });
  await expect(page.locator(".finding")).toBeEmpty();
});

test("the R-pentomino: when it settles, its census and its chart", async ({ app, page }) => {
  await inspect(app, R_PENTOMINO);
  await app.button("Identify").click();
  await expect(page.locator(".finding")).toContainText("settles after 1,103 generations");
  await app.board.step(1103);
  await app.button("Census").click();
  await expect(page.locator(".census tbody tr").first()).toHaveText(/Block.*8/);
  await expect(page.getByRole("row", { name: /Glider/ })).toHaveText(/c\/4 diagonal6/);
  await expect(page.locator(".chart")).toContainText("116");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await app.expectAccessible();
  }
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Save as CSV").click()]);
  const rows = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\n");
  expect(rows).toHaveLength(1105);
  expect([rows[0], rows[1], rows[822], rows[1104]]).toEqual(["Generation,Population", "0,5", "821,319", "1103,116"]);
});

test("Why? counts a cell's neighbours without drawing, and the overlay marks what comes next", async ({
  app,
  page,
}) => {
  await inspect(app, "3o!");
  await app.button("Why?").click();
  await app.clickCell(0, 0);
  await expect(page.locator(".fate")).toHaveText("1 neighbour: dies of loneliness");
  await app.clickCell(1, 1);
  await expect(page.locator(".neighbours b")).toHaveText(["1", "2", "3"]);
  await app.button("Step").click();
  await expect(page.locator(".fate")).toHaveText("1 neighbour: dies of loneliness");
  expect(await app.cells()).toEqual(["1,-1", "1,0", "1,1"]);

  await app.button("Why?").click();
  await expect(app.button("Draw")).toHaveAttribute("aria-pressed", "true");
  await expect(app.button("Why?")).toHaveAttribute("aria-pressed", "false");
  await page.getByLabel("Next generation").check();
  await expect.poll(() => app.pixelAt(0, 0)).toEqual([0x0a, 0x7f, 0xd0]);
  expect(await app.pixelAt(1, 1)).toEqual([0xe0, 0x7b, 0x00]);
});

test("I and W open the panel and act", async ({ app, page }) => {
  await app.open("#rle=3o!");
  await app.canvas.press("i");
  await expect(page.locator(".finding")).toContainText("Blinker");
  await app.button("Inspect").click();
  await app.canvas.press("w");
  await expect(app.button("Why?")).toHaveAttribute("aria-pressed", "true");
});
