import { expect, test } from "./site.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("by keyboard alone: draw a glider, play, go back and share", async ({ app, page }) => {
  await app.open();
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const heard = page.locator(".unseen[role=status]");
  await press("Shift+Delete Tab");
  await expect(app.canvas).toBeFocused();
  await press("Enter ArrowRight ArrowDown Enter ArrowDown");
  await page.keyboard.down("Shift");
  await press("ArrowLeft ArrowLeft");
  await page.keyboard.up("Shift");
  await expect(heard).toContainText(/^Alive\. Column -?\d+, row -?\d+\..*1 neighbour/);
  expect(await app.board.identify()).toEqual({ kind: "spaceship", period: 4, dx: 1, dy: 1 });

  await press("Space");
  await expect.poll(async () => Number((await app.board.status()).generation)).toBeGreaterThan(3);
  await press("Space");
  await expect(heard).toContainText(/^Generation \d+, population 5/);
  const { generation } = await app.board.status();
  await press("b");
  await expect(heard).toHaveText(`Generation ${generation - 1}, population 5.`);

  await press("Tab");
  await expect(app.canvas).not.toBeFocused();
  while (!(await app.button("Share").evaluate((button) => button.matches(":focus")))) await press("Tab");
  await press("Enter");
  await expect(page.getByText("Link copied")).toBeVisible();
  await app.open(await page.evaluate(() => navigator.clipboard.readText()));
  expect(await app.board.status()).toMatchObject({ generation: `${generation - 1}`, population: "5" });
});

test("? lists the keys", async ({ app, page }) => {
  await app.open();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play or pauseSpace");
  await expect(app.button("Fit")).toHaveAttribute("title", "Fit (F)");
});

test("with reduced motion, a blinker plays as a steady half-tone and is sharp when paused", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#rle=3o!");
  await page.keyboard.type("+++ ");
  await expect.poll(async () => Number((await app.board.status()).generation)).toBeGreaterThan(40);
  const isHalfTone = async () => Math.abs((await app.pixelAt(0, 0))[0] - 133) < 60;
  await expect.poll(isHalfTone).toBe(true);
  await page.keyboard.press("Space");
  await expect.poll(async () => [0x12, 0xf8].includes((await app.pixelAt(0, 0))[0])).toBe(true);
});

const SCREENS = {
  light: { colorScheme: "light" },
  "dark, on a phone": { colorScheme: "dark", viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true },
  dark: { colorScheme: "dark" },
};

for (const [name, options] of Object.entries(SCREENS)) {
  test.describe(() => {
    test.use(options);
    test(`axe finds nothing with any panel or dialog open: ${name}`, { tag: "@sweep" }, async ({ app, page }) => {
      test.slow();
      await app.open();
      await app.expectAccessible();
      for (const panel of ["Patterns", "Rules", "Worlds", "Inspect"]) {
        await app.button(panel).click();
        await expect(page.locator(".panel .content button:visible").first()).toBeVisible();
        await app.expectAccessible();
      }
      await app.button("Inspect").click();
      if (name === "dark") return;
      await app.button("Random").click();
      await app.button("Menu").click();
      await app.expectAccessible();
      await page.keyboard.press("Escape");
      const ways = [
        ...["Open…", "Save as", "Saves and", "Check a", "Language and", "Keys and"].map((name) => () => app.menu(name)),
        () => app.button("Share").click(),
        () => page.locator(".figures").click(),
        async () => {
          await app.button("Share").click();
          await app.button("Picture or animation…").click();
          await page.getByRole("dialog", { name: "Picture or animation" }).waitFor();
        },
      ];
      for (const open of ways) {
        await open();
        await expect(page.getByRole("dialog")).toBeVisible();
        await app.expectAccessible();
        await page.keyboard.press("Escape");
      }
    });
  });
}
