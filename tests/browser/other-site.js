// A site that is not Vivarium's, for the tests of embedding.
import { test as base, GLIDER, serve } from "./site.js";

export { expect } from "./site.js";

/** `visit(body)` opens a page on a second port, with the script from the first, which sends no CORS headers. */
export const test = base.extend({
  visit: async ({ app, page }, use) => {
    const other = await serve("tests/browser", { "glider.rle": GLIDER, "replicator.rle": "2b3o$bo2bo$o3bo$o2bo$3o!" });
    await use(async (body, { language = "en", script = true } = {}) => {
      const tag = script ? `<script src="${app.home}vivarium-board.js"></script>` : "";
      other.pages["index.html"] =
        `<!doctype html><html lang="${language}"><title>Lesson</title>${tag}<main><h1>Lesson</h1>${body}</main>`;
      await page.goto(other.home);
    });
    other.close();
  },
});
