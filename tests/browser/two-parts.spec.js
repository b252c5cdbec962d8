// The page's wasm comes in two parts, and the second is fetched only when something calls into it.
import { readdirSync } from "node:fs";
import { expect, test } from "./site.js";

const hasSecondPart = (site) => [...site.served.keys()].some((name) => /second.*\.wasm$/.test(name));

test("drawing, playing, saving and opening a link need only the first part", async ({ app, site }) => {
  await app.open("#rle=bo$2bo$3o!");
  const link = await app.board.link();
  site.served.clear();
  await app.open(link);
  await app.clickCell(0, 0);
  await app.button("Play").click();
  await expect.poll(async () => Number((await app.board.status()).generation)).toBeGreaterThan(1);
  for (const name of ["Pause", "Back", "Clear", "Fit"]) await app.button(name).click();
  await app.board.load("x = 3, y = 3, rule = B36/S23\nb2o$2o$bo!");
  await app.board.step(1_000_000);
  await app.reload();
  expect(hasSecondPart(site)).toBe(false);

  expect((await app.board.load("x,y\n1,2\n3,4")).population).toBe("2");
  expect(hasSecondPart(site)).toBe(true);
});

test("if the second part cannot be had, the call fails and the engine starts again", async ({ app, site }) => {
  const name = `assets/${readdirSync("dist/assets").find((file) => file.startsWith("second"))}`;
  await app.open("#rle=bo$2bo$3o!");
  site.pages[name] = "";
  await expect(app.board.export("rle").finally(() => delete site.pages[name])).rejects.toThrow("engine stopped");
  await expect.poll(() => app.board.export("rle").catch(String)).toContain("bo$2bo$3o!");
});
