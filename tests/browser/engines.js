// Tests that run alike in Chromium, Firefox and WebKit, by real clicks and keys.
import { ENGINES, whyMissing } from "../../scripts/browsers/find.mjs";
import { openBrowser } from "../../scripts/browsers/open.mjs";
import { appOf, expect, serve, test } from "./site.js";

/** The middle of the visible button with this name, if there is one. */
function findButton(name) {
  const named = (button) => (button.ariaLabel ?? button.textContent).trim() === name;
  const boxes = [...document.querySelectorAll("button")].filter(named).map((button) => button.getBoundingClientRect());
  const box = boxes.find(({ width }) => width > 0);
  return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** The middle of the first element that fits a selector, if there is one. */
function findElement(selector) {
  const element = document.querySelector(selector);
  element?.scrollIntoView({ block: "center" });
  const box = element?.getBoundingClientRect();
  return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** Clicks the point that `find(sought)` gives in the page, once that has stopped moving. */
async function clickWhenStill(page, find, sought) {
  let point = null;
  async function isStill() {
    const before = point;
    point = await page.evaluate(find, sought);
    return point !== null && point.x === before?.x && point.y === before.y;
  }
  await expect.poll(isStill, { message: sought, intervals: [100] }).toBe(true);
  await page.mouse.click(point.x, point.y);
}

/** The parts of `appOf` that need no locator, and stand-ins for the rest. */
function visitorOf(page, home) {
  const { board, ready, reload, pointOf, clickCell, pixelsAt, cells } = appOf(page, home);
  const visitor = {
    ...{ page, board, ready, reload, pointOf, clickCell, pixelsAt, cells },
    async open(fragment = "") {
      await page.goto("about:blank");
      await page.goto(new URL(fragment, home).href);
      await ready();
    },
    click: (name) => clickWhenStill(page, findButton, name),
    clickOn: (selector) => clickWhenStill(page, findElement, selector),
    async type(text) {
      for (const key of text) await page.keyboard.press(key === "\n" ? "Enter" : key);
    },
    async pressWithControl(key) {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    },
    textOf: (selector) =>
      page.evaluate((selector) => document.querySelector(selector)?.textContent.trim() ?? "", selector),
    /** What the clipboard really holds. This leaves the page, to paste into another. */
    async pasteElsewhere() {
      await page.goto(`${home}notes.html`);
      await page.mouse.click(50, 50);
      await visitor.pressWithControl("v");
      await page.waitForFunction(() => document.querySelector("textarea").value);
      return page.evaluate(() => document.querySelector("textarea").value);
    },
  };
  return visitor;
}

/** `body` gets a site of its own, and `newVisitor`, which opens a browser that has never been there. */
export function testInEachEngine(title, body) {
  for (const engine of ENGINES) {
    test(`${engine}: ${title}`, async () => {
      test.skip(Boolean(whyMissing(engine)), whyMissing(engine));
      test.slow();
      const site = await serve("dist", { "notes.html": '<!doctype html><textarea rows="20" cols="80"></textarea>' });
      const browsers = [];
      const newVisitor = async () => {
        browsers.push(await openBrowser(engine));
        return visitorOf(browsers.at(-1).page, site.home);
      };
      try {
        await body({ site, newVisitor });
      } finally {
        site.close();
        await Promise.all(browsers.map((browser) => browser.close()));
      }
    });
  }
}
