// The editor of inventions, as a person taps through it.
import { expect } from "./site.js";

export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };

export const textOf = (app) => app.board.export("world");
export const start = (page, at) => page.locator(".bench ul.lines > li").nth(at);
export const sentence = (page, at) => page.locator(`.sentences > li[data-number="${at + 1}"]`);
export const word = (line, name) => line.getByRole("button", { name, exact: true }).first();
export const choice = (page, name) => word(page.locator(".tray"), name);

/** The corner of a box that is furthest from a point, a little inside it. */
function cornerAwayFrom(point, box) {
  const inset = 6;
  const along = (from, start, length) => (from > start + length / 2 ? inset : length - inset);
  return { x: along(point.x, box.x, box.width), y: along(point.y, box.y, box.height) };
}

/** `tap` takes elements, and the names of choices in the open tray. `tap.count` says how many it has tapped. */
export function tapper(page) {
  let last = { x: 0, y: 0 };
  async function tap(...targets) {
    for (const target of targets) {
      const element = await (typeof target === "string" ? choice(page, target) : target).elementHandle();
      const isChoice = await element.evaluate((element) => element.closest(".tray") !== null);
      await element.scrollIntoViewIfNeeded();
      // The page would take two quick taps on one spot for a double tap, and ignore the second.
      const box = await element.boundingBox();
      const position = cornerAwayFrom(last, box);
      last = { x: box.x + position.x, y: box.y + position.y };
      await element.tap({ position });
      tap.count++;
      // A choice leaves the page once the board has taken it.
      if (isChoice) await page.waitForFunction((element) => !element.isConnected, element);
    }
  }
  tap.count = 0;
  return tap;
}

export async function expectSameFutureFromLink(app) {
  const link = await app.board.link();
  const future = await app.board.step(100);
  await app.open(link);
  expect(await app.board.step(100)).toEqual(future);
}
