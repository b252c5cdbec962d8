// The page's IndexedDB store, as the tests read and prepare it.
import { expect } from "./site.js";

/** Runs `action(store, value)` in the page, in one transaction. It may return a request, whose result this gives. */
export function inStore(page, action, value) {
  return page.evaluate(
    `new Promise((resolve, reject) => {
      const opening = indexedDB.open("vivarium");
      opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("saves", "readwrite");
        const request = (${action})(transaction.objectStore("saves"), ${JSON.stringify(value)});
        transaction.oncomplete = () => resolve(request?.result);
        transaction.onerror = reject;
        opening.result.close();
      };
    })`,
  );
}

/** What each save says about itself. */
export const records = async (page) => (await inStore(page, (store) => store.getAll())).filter((value) => value.id);

/** Waits until a board with this many cells is in storage. */
export const saved = (page, population) =>
  expect.poll(async () => (await records(page)).map((record) => record.population)).toContain(`${population}`);

export async function reopen(app, facts) {
  await app.menu("Saves and earlier work");
  await app.page.getByRole("button", { name: facts }).first().click();
}

/** Puts `[key, value]` entries into the store. Bytes are written as `{ base64 }`. */
export const putEntries = (page, entries) =>
  inStore(
    page,
    (store, entries) => {
      const revive = (_, value) =>
        value?.base64 ? Uint8Array.from(atob(value.base64), (c) => c.charCodeAt(0)) : value;
      for (const [key, value] of JSON.parse(entries, revive)) store.put(value, key);
    },
    JSON.stringify(entries),
  );

/** Waits until all that the page has to save is stored. A write in progress may have one more waiting behind it. */
export async function settled(page) {
  await page.evaluate(() => window[Symbol.for("vivarium.stage")].host.flush());
  let [before, now] = [undefined, ""];
  while (now !== before) [before, now] = [now, (await records(page)).map(({ stamp }) => stamp).join()];
}
