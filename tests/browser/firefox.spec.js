// Playwright cannot drive a stock Firefox, and Puppeteer can.
import puppeteer from "puppeteer-core";
import { onPath } from "../../scripts/shell.mjs";
import { appOf, coloursAt, expect, test } from "./site.js";

const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

test("Firefox draws, paints, plays and steps exactly", async ({ site }) => {
  test.skip(!executablePath, "Firefox is not installed");
  test.slow();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
  });
  try {
    const page = await browser.newPage();
    const app = appOf(page, site.home);
    await app.open("#rle=b2o$2o!");
    await app.clickCell(1, 2);
    const painted = async () => coloursAt(page, Buffer.from(await page.screenshot()), [await app.pointOf(1, 2)]);
    await expect.poll(painted).toEqual([[0x12, 0x38, 0x2c]]);
    expect((await app.board.step(1103)).population).toBe("116");
    expect(await app.cells()).toHaveLength(116);
    await page.click(".play");
    await expect.poll(async () => Number((await app.board.status()).generation)).toBeGreaterThan(1106);
  } finally {
    await browser.close();
  }
});
