import { readFileSync } from "node:fs";
import { choice, sentence, textOf } from "./editor.js";
import { expect, test } from "./site.js";
import { settled } from "./storage.js";

const starter = (name) => readFileSync(`src/world/invention/starters/${name}.world`, "utf8");
const FOREST = starter("forest-fire");

async function openEditor(app, link = "forest-fire&width=40&height=30") {
  await app.open(`#world=${link}`);
  await app.button("Change this world").click();
  await expect(app.page.locator(".sentences > li").first()).toBeVisible();
}

test("a change takes effect in mid-run and is one step of Undo, also after a reload", async ({ app, page }) => {
  await openEditor(app);
  const before = await app.board.step(3);
  const fades = sentence(page, 1);
  await fades.getByRole("button", { name: "More for sentence 2" }).click();
  await expect(fades.locator(".firings")).toContainText("a step");
  await choice(page, "Switch off").click();
  await expect(fades).toContainText("It is switched off.");
  await expect(fades.getByRole("button", { name: "More for sentence 2" })).toBeFocused();
  await page.keyboard.press("Enter");
  await choice(page, "Copy").click();
  await expect.poll(() => textOf(app)).toContain("// off: fire becomes ash\n// off: fire becomes ash");
  expect((await app.board.step(5)).measures.ash).toBe(before.measures.ash);
  await settled(page);
  await app.reload();
  for (const _ of ["step", "copy", "switch"]) await app.button("Undo").click();
  await expect.poll(() => textOf(app)).toBe(FOREST.replace("200 by 200", "40 by 30"));
  expect(await app.board.status()).toEqual(before);
});

test("a slider of the start begins again at once, and Return to the start keeps the sentences", async ({
  app,
  page,
}) => {
  await openEditor(app);
  await app.board.step(3);
  await page.getByRole("slider", { name: "cover" }).fill("1");
  await expect.poll(() => app.board.status()).toMatchObject({ generation: "0", measures: { tree: 1170 } });
  await app.board.step(3);
  await sentence(page, 0).getByRole("button", { name: "1", exact: true }).click();
  await choice(page, "5").click();
  await expect(sentence(page, 0)).toContainText("It cannot fire, because a cell has only 4 neighbours.");
  await app.button("Return to the start").click();
  await expect.poll(async () => (await app.board.status()).generation).toBe("0");
  expect(await textOf(app)).toContain("at least 5 neighbours");
});

test("an older version says so, a reload comes back to the editor, and the start has the latest sentences", async ({
  app,
  page,
}) => {
  await openEditor(app);
  await app.board.step(5);
  const fades = sentence(page, 1);
  await fades.getByRole("button", { name: "ash" }).click();
  await choice(page, "tree").click();
  await expect(fades.locator("> p").getByRole("button", { name: "tree" })).toBeFocused();
  await app.board.step(-2);
  await settled(page);
  await app.reload();
  const notice = page.getByText("This is an older version. The world was last changed at generation 5.");
  await expect(notice).toBeVisible();
  await expect(fades).toContainText("ash");
  await app.button("Go to the latest version").click();
  await expect(notice).toBeHidden();
  await app.button("Back").click();
  await expect(fades).toContainText("ash");
  await app.button("Return to the start").click();
  await expect(fades).toContainText("tree");
  expect((await app.board.status()).generation).toBe("0");
});

test("what is being typed, and the open tray, stay while the invention changes", async ({ app, page }) => {
  await openEditor(app);
  await page.locator(".bench .options").first().getByRole("button", { name: "ash" }).click();
  const name = page.getByLabel("Name", { exact: true });
  await name.fill("emb");
  await app.onStage((stage) => stage.apply({ reinvent: { title: "Other" } }));
  await expect(page.getByLabel("Title")).toHaveValue("Other");
  await page.keyboard.type("er\n");
  await expect(sentence(page, 1)).toContainText("ember");
  await page.keyboard.press("Escape");
  await expect(page.locator(".tray")).toBeHidden();
  await expect(page.locator(".bench .options").first().getByRole("button", { name: "ember" })).toBeFocused();
});

test("a kind is renamed everywhere, stays text, and says what goes with it", async ({ app, page }) => {
  await openEditor(app);
  await page.locator(".bench .options").first().getByRole("button", { name: "fire" }).click();
  const name = page.getByLabel("Name", { exact: true });
  await name.fill("<b>x</b>");
  await name.press("Enter");
  await expect(page.locator(".tray [role=alert]")).toContainText("“<b>x</b>” cannot be a name.");
  await name.fill("lửa rừng");
  await name.press("Enter");
  await expect.poll(() => textOf(app)).toContain("lửa-rừng becomes ash");
  await expect(page.getByRole("radio", { name: "lửa-rừng" })).toBeVisible();
  await expect(page.locator(".tray li")).toHaveText([/^tree becomes lửa-rừng if/, "lửa-rừng becomes ash"]);
  await choice(page, "Delete “lửa-rừng”").click();
  await expect(page.locator(".notice")).toContainText("Starts that went with it: 1. Sentences: 2.");
  expect(Object.keys((await app.board.status()).measures)).toEqual(["ground", "tree", "ash"]);
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await expect(page.locator(".sentences > li")).toHaveCount(2);
});

test("a mistake in the text is named, and both the text and the world stay", async ({ app, page }) => {
  await openEditor(app);
  const running = await app.board.step(3);
  await app.button("Text").click();
  const box = page.getByLabel("The world as text");
  await expect(box).toHaveValue(await textOf(app));
  const typed = (await textOf(app))
    .replace("fire becomes ash", "fire becomes ahs")
    .replace("Forest fire", '<i>"Mine"</i>');
  await box.fill(typed);
  await app.button("Use this text").click();
  await expect(page.locator(".bench [role=alert]")).toHaveText("Line 18: “ahs” does not fit here. Did you mean “ash”?");
  expect(await app.board.status()).toEqual(running);
  await app.board.openWorld("epidemic");
  await settled(page);
  await app.reload();
  await expect(box).toHaveValue(await textOf(app));
  await app.button("Undo").click();
  await expect.poll(app.board.status).toEqual(running);
  await settled(page);
  await app.reload();
  await expect(box).toHaveValue(typed);
  await app.onStage((stage) => stage.apply({ setWorld: { key: "spread", value: "0.5", continues: false } }));
  await expect(box).toHaveValue(/spread 50%.*becomes ash/s);
  await app.button("Show the text that I typed earlier").click();
  await expect(box).toHaveValue(typed);
  await box.fill(typed.replace("ahs", "tree"));
  await app.button("Use this text").click();
  await expect.poll(() => textOf(app)).toContain("fire becomes tree");
  expect((await app.board.status()).measures).toEqual(running.measures);
  await app.button("Share").click();
  await expect(page.getByLabel("Embed code")).toHaveValue(/title="&#60;i&#62;&#34;Mine&#34;&#60;\/i&#62;"/);
});

test("Why? names the sentence that changed a cell, and an emoji shows when zoomed in", async ({ app, page }) => {
  await app.open();
  const text = FOREST.replace("200 by 200", "12 by 12").replace("60%", "100%").replace("🌲", "█");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
  await app.button("Change this world").click();
  const { population } = await app.board.step(2);
  await app.button("Why?").click();
  await app.clickCell(2, 5);
  await expect(page.locator(".pointing")).toContainText(
    "Changed by sentence 1: tree becomes fire if at least 1 neighbour is fire",
  );
  await expect(sentence(page, 0)).toHaveClass(/cause/);
  expect((await app.board.status()).population).toBe(population);
  await expect
    .poll(() =>
      app.pixelsAt([
        [9, 10],
        [0, 10],
      ]),
    )
    .toEqual([
      [255, 255, 255],
      [0x5c, 0x5c, 0x5c],
    ]);
});

for (const [locale, change, words] of [
  ["vi", "Sửa thế giới này", "lửa trở thành tro"],
  ["zh-TW", "修改這個世界", "火會變成灰燼"],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a starter opens in ${locale}, with its names and the same run`, { tag: "@sweep" }, async ({ app, page }) => {
      for (const name of ["forest-fire", "epidemic", "segregation", "food-chain", "life"]) {
        await app.open(`#world=${name}`);
        await app.button(change).click();
        await expect(sentence(page, 1)).toBeVisible();
        if (name === "forest-fire") await expect(sentence(page, 1).locator("p")).toContainText(new RegExp(words));
        const { measures } = await app.board.step(5);
        await app.board.openWorld(name);
        const english = (await app.board.step(5)).measures;
        expect(Object.values(measures)).toEqual(Object.values(english));
        expect(Object.keys(measures).filter((kind) => kind in english)).toEqual([]);
      }
    });
  });
}
