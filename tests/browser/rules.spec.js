import { expect, GLIDER, test } from "./site.js";

const expectRule = (app, rule) => expect.poll(async () => (await app.board.status()).rule).toBe(rule);

async function typeRule(app, rule) {
  const box = await app.ruleBox();
  await box.fill(rule);
  await box.press("Enter");
}

test.beforeEach(async ({ app }) => {
  await app.open();
  await app.board.load(GLIDER);
  await app.button("Rules").click();
});

test("one click tries birth on 2 or 3, keeps the cells, and is put in words", async ({ app, page }) => {
  const cells = await app.cells();
  await app.button("Born on 2").click();
  await expectRule(app, "B23/S23");
  await expect(page.locator(".rule-sentence")).toContainText("born if the number of its live neighbours is 2 or 3.");
  await expect(app.button("Born on 2")).toHaveAttribute("aria-pressed", "true");
  await page.evaluate(() => {
    for (const count of [2, 3, 8]) document.querySelector(`[aria-label="Survives on ${count}"]`).click();
  });
  await expectRule(app, "B23/S8");
  await page.getByRole("radio", { name: "6 hexagonal" }).check();
  await expectRule(app, "B23/SH");
  await expect(app.button("Born on 7")).toBeDisabled();
  await app.button("Born on 0").click();
  await expect(page.locator(".panel").getByText("live and dead exchanged")).toBeVisible();
  expect(await app.cells()).toEqual(cells);
});

test("a name is understood, and a bad rule is explained and changes nothing", async ({ app, page }) => {
  await typeRule(app, "star wars");
  await expect(page.getByRole("textbox", { name: "Rule" })).toHaveValue("345/2/4");
  await expect(page.getByRole("button", { name: /^Star Wars/ })).toHaveAttribute("aria-current", "true");
  await typeRule(app, "B9/S23");
  await expect(page.getByRole("alert").filter({ hasText: "only 8" })).toBeVisible();
  await expectRule(app, "345/2/4");
});

test("the grid is chosen and sized, outlasts a change of rule, and counts the cells it loses", async ({
  app,
  page,
}) => {
  await page.getByLabel("Shape").selectOption("Torus");
  await expectRule(app, "B3/S23:T100,60");
  await page.getByRole("button", { name: /^HighLife/ }).click();
  await expectRule(app, "B36/S23:T100,60");
  await page.getByLabel("Width").fill("2");
  await page.keyboard.press("Tab");
  await expectRule(app, "B36/S23:T2,60");
  await expect(page.locator(".notice")).toContainText(String(5 - (await app.cells()).length));
  await page.getByLabel("Shape").selectOption("Endless");
  await expectRule(app, "B36/S23");
});

test("any state can be drawn", async ({ app, page }) => {
  await typeRule(app, "WireWorld");
  await page.getByRole("radio", { name: "Wire", exact: true }).check();
  await app.clickCell(0, 0);
  await expect.poll(() => app.board.export("csv")).toContain("\n0,0,3\n");
  await app.expectAccessible();
});

test("an example plays under its rule, in a view with room to grow", async ({ app, page }) => {
  await app.button("Play an example of Maze").click();
  await expect(page.getByRole("button", { name: /^Maze A few/ })).toHaveAttribute("aria-current", "true");
  await expect(app.button("Pause")).toBeVisible();
  expect((await app.pointOf(0, 0)).size).toBeLessThan(8);
});

test("rule strings stay folded away until they are asked for, and then stay open", async ({ app, page }) => {
  await expect(app.button("Born on 2")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Rule" })).toBeHidden();
  expect(await page.locator(".panel").innerText()).not.toMatch(/B\d+\/S/);
  await app.ruleBox();
  await app.reload();
  await expect(page.getByRole("textbox", { name: "Rule" })).toHaveValue("B3/S23");
});

test("a torus holds a large pattern, and a larger size brings back what a smaller one cut off", async ({
  app,
  page,
}) => {
  await app.board.load("2o298b2o$2o298b2o!");
  await page.getByLabel("Shape").selectOption("Torus");
  await expect.poll(app.board.status).toMatchObject({ rule: expect.stringContaining(":T"), population: "8" });
  for (const [width, population] of [
    ["50", "4"],
    ["900", "8"],
  ]) {
    await page.getByLabel("Width").fill(width);
    await page.keyboard.press("Enter");
    await expect.poll(app.board.status).toMatchObject({ rule: `B3/S23:T${width},60`, population });
  }
});

test("from 8 neighbours to 4 and back, the rule is the same", async ({ app, page }) => {
  await page.getByRole("button", { name: /^HighLife/ }).click();
  await expectRule(app, "B36/S23");
  await page.getByRole("radio", { name: "4 sharing a side" }).check();
  await expectRule(app, "B3/S23V");
  await page.getByRole("radio", { name: "8 around" }).check();
  await expectRule(app, "B36/S23");
});

test("after a size of 0 by 0, any shape can be chosen again", async ({ app, page }) => {
  await page.getByLabel("Shape").selectOption("Torus");
  for (const [side, rule] of [
    ["Width", "B3/S23:T0,60"],
    ["Height", "B3/S23"],
  ]) {
    await page.getByRole("spinbutton", { name: side }).fill("0");
    await page.keyboard.press("Enter");
    await expectRule(app, rule);
  }
  await page.getByLabel("Shape").selectOption("Klein bottle");
  await expect.poll(async () => (await app.board.status()).rule).toMatch(/:K100\*?,60/);
});

test("a rule is found by its name, and takes the states of Super with the cells kept", async ({ app, page }) => {
  const cells = await app.cells();
  await app.ruleBox();
  await page.getByRole("searchbox", { name: "Search the names of rules" }).fill("iron life");
  await page.getByRole("button", { name: /^IronLife/ }).click();
  await expectRule(app, "B36/S238");
  await page.getByLabel("Extra states").selectOption("Super");
  await expectRule(app, "B36/S238Super");
  await page.getByRole("radio", { name: "Alive, no trail 2" }).check();
  await app.expectAccessible();
  await app.clickCell(-2, 0);
  await expect.poll(() => app.board.export("csv")).toContain("-2,0,15");
  await page.getByLabel("Extra states").selectOption("None");
  await expect.poll(app.cells).toEqual(["-2,0", ...cells]);
});

test("a click draws the triangle under it, and Why? shows its twelve neighbours", async ({ app, page }) => {
  await typeRule(app, "R1,C2,S3-5,B4,NL");
  await expectRule(app, "R1,C0,M0,S3..5,B4..4,NL");
  const { x, y, size } = await app.pointOf(4, 0);
  await page.mouse.click(x + 0.4 * size, y + 0.4 * size);
  await expect.poll(app.cells).toContain("5,0");
  await app.button("Inspect").click();
  await app.button("Why?").click();
  await app.clickCell(3, 1);
  await expect(page.locator(".fate")).toHaveText("4 neighbours: is born");
  expect((await page.locator(".patch.reach path").getAttribute("d")).match(/z/g)).toHaveLength(12);
});
