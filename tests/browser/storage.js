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

export const openSaves = (app) => app.menu("Saves and earlier work");

/** The id of the save that the page shows. */
export const notedSave = (page) => page.evaluate(() => history.state?.save);

/** Whether the page would have the browser ask before it is closed. */
export const wouldAskToLeave = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

/** A script for the page, which `fillStore` needs. */
export function letStoreFill() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if ((value.length ?? 0) >= window.bytesRefused) throw new DOMException("No room", "QuotaExceededError");
    return put.call(this, value, key);
  };
}

/** From now on, the store refuses any value of this many bytes or more. */
export const fillStore = (page, bytesRefused) =>
  page.evaluate((bytesRefused) => void Object.assign(window, { bytesRefused }), bytesRefused);

export async function reopen(app, facts) {
  await openSaves(app);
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
  const stamps = async () => (await records(page)).map(({ stamp }) => stamp).join();
  let before;
  let now = await stamps();
  while (now !== before) {
    before = now;
    now = await stamps();
  }
}
