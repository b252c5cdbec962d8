// What an embedded board shows, judged by its pixels alone.
import { readFileSync } from "node:fs";
import { expect, test } from "./other-site.js";

const MANUAL = readFileSync("docs/embedding.md", "utf8");
const EXAMPLES = [...MANUAL.matchAll(/^<(vivarium-board|iframe)\b.*?<\/\1>/gms)].map(([markup]) => markup);

/** Finds the box of all that differs from the ground's colour, and reads it as a grid of this size. */
function readPicture(page, png, grid) {
  return page.evaluate(
    async ([base64, grid]) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
      const { width, height } = bitmap;
      const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
      context.drawImage(bitmap, 0, 0);
      const { data } = context.getImageData(0, 0, width, height);
      // Cells and a world's land are dark, and the board, its lines and what lies outside it are light.
      const isDark = (x, y) => data[4 * (Math.floor(y) * width + Math.floor(x)) + 1] < 190;
      const columns = [...Array(width).keys()].filter((x) => [...Array(height).keys()].some((y) => isDark(x, y)));
      const rows = [...Array(height).keys()].filter((y) => columns.some((x) => isDark(x, y)));
      const box = { width: columns.at(-1) - columns[0] + 1, height: rows.at(-1) - rows[0] + 1 };
      const cells = [];
      for (let y = 0; y < grid.height; y++) {
        for (let x = 0; x < grid.width; x++) {
          const across = columns[0] + ((x + 0.5) * box.width) / grid.width;
          if (isDark(across, rows[0] + ((y + 0.5) * box.height) / grid.height)) cells.push(`${x},${y}`);
        }
      }
      return { cells, shape: box.width / box.height, share: Math.max(box.width / width, box.height / height) };
    },
    [Buffer.from(png).toString("base64"), grid],
  );
}

/** Of a world, all its land must show. Of a pattern, each cell must. */
async function expectWhole(page, board, worldSize) {
  // A lazy iframe loads after the page around it.
  await board.evaluate((element) => customElements.whenDefined(element.localName).then(() => {}));
  const { bounds } = await board.evaluate((element) => element.status());
  const grid = worldSize ?? { width: Number(bounds.width), height: Number(bounds.height) };
  const picture = async () => readPicture(page, await board.locator(".stage > canvas").screenshot(), grid);
  if (worldSize) {
    const whole = { shape: expect.closeTo(grid.width / grid.height, 1), share: expect.closeTo(1, 1) };
    return expect.poll(picture).toMatchObject(whole);
  }
  const rows = (await board.evaluate((element) => element.export("csv"))).trim().split(/\r?\n/).slice(1);
  const cells = rows.map((row) => row.split(",")).map(([x, y]) => `${x - bounds.x},${y - bounds.y}`);
  await expect.poll(async () => (await picture()).cells.sort()).toEqual(cells.sort());
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("every example in the manual shows all of its board", { tag: "@sweep" }, async ({ app, page, visit }) => {
  expect(EXAMPLES.length).toBeGreaterThanOrEqual(6);
  for (const example of EXAMPLES) {
    await visit(example.replaceAll("https://example.org/life/", app.home));
    const holder = example.startsWith("<iframe") ? page.frameLocator("iframe") : page;
    const [, width, height] = /width=(\d+) height=(\d+)/.exec(example) ?? [];
    await expectWhole(
      page,
      holder.locator("vivarium-board"),
      width && { width: Number(width), height: Number(height) },
    );
  }
});

test("a world shows whole at first, after a return to the start, and at another size", async ({ page, visit }) => {
  await visit(`<vivarium-board controls world="predators" parameters="width=160 height=120"></vivarium-board>`);
  const board = page.locator("vivarium-board");
  const size = { width: 160, height: 120 };
  await expectWhole(page, board, size);
  await board.getByRole("button", { name: "Step" }).click();
  await board.getByRole("button", { name: "Return to the start" }).click();
  await expect(board.getByText("Generation 0")).toBeVisible();
  await expectWhole(page, board, size);
  await page.setViewportSize({ width: 300, height: 700 });
  await expectWhole(page, board, size);
});

test("Share's iframe shows what the sender saw, far from the origin too", async ({ app, page, visit }) => {
  await app.open();
  await app.board.load("#CXRLE Pos=4000,-900\nx = 50, y = 3\nbo45b3o$2bo$3o!");
  await app.button("Share").click();
  await visit(await page.getByRole("textbox", { name: "Embed code" }).inputValue(), { script: false });
  await expectWhole(page, page.frameLocator("iframe").locator("vivarium-board"));
});
