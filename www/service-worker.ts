// Keeps a whole release in a cache of its own, so that the page works with no network.
//
// Releases cannot mix. The page always comes from the newest complete cache, and every file that it loads has a hash
// of its content in its name. A tab still on an older release finds its files in the older cache, which is dropped
// only when no other tab is open.
import { isGenuine } from "./offline/genuine.ts";

/** Filled in by the build. */
declare const RELEASE: { id: string; entry: string; files: string[]; languages: Record<string, string> };

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript cannot have the DOM's types and a service worker's in one project. */
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ id: string; url: string }[]> };
  skipWaiting(): Promise<void>;
  oninstall(event: LastingEvent): void;
  onactivate(event: LastingEvent): void;
  onmessage(event: LastingEvent & { data: string[] }): void;
  onfetch(event: LastingEvent & { request: Request; respondWith(response: Promise<Response>): void }): void;
};

const { scope } = worker.registration;
/** Another copy of Vivarium may live in another folder of the same host. */
const FAMILY = `vivarium ${scope} `;
const CACHE = FAMILY + RELEASE.id;

const addressOf = (file: string) => new URL(file, scope).href;

/** Caches are listed in the order in which they were made. A later one than this is a release on its way in. */
async function olderCaches(): Promise<string[]> {
  const family = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  return family.slice(0, Math.max(family.indexOf(CACHE), 0));
}

async function languagesInUse(): Promise<string[]> {
  const kept = await Promise.all((await olderCaches()).map(async (name) => (await caches.open(name)).keys()));
  const isInUse = (tag: string) => kept.flat().some(({ url }) => url.includes(`/assets/${tag}-`));
  return Object.entries(RELEASE.languages).flatMap(([tag, file]) => (isInUse(tag) ? [file] : []));
}

/** Browsers refuse to show a page that came by a redirect from a cache, and a copy does not remember the redirect. */
const copyOf = async (response: Response) => new Response(await response.blob(), { headers: response.headers });

async function download(file: string): Promise<Response> {
  // The browser's own cache spares a second download, but it may have kept a wrong answer.
  for (const cache of ["default", "reload"] as const) {
    const response = await fetch(addressOf(file), { cache });
    if (await isGenuine(file, response)) return copyOf(response);
  }
  throw new Error(`The host lacks ${file}.`);
}

async function downloadPage(): Promise<Response> {
  // Some hosts serve the page under only one of its two addresses.
  for (const address of [scope, addressOf("index.html")]) {
    const page = await fetch(address, { cache: "no-cache" }).catch(() => undefined);
    if (page?.ok && (await page.clone().text()).includes(RELEASE.entry)) return copyOf(page);
  }
  throw new Error("The host has another release's page.");
}

/** In the middle of an upload, a host has only part of a release. Nothing is kept, and the next visit tries again. */
async function install(): Promise<void> {
  const page = await downloadPage();
  const files = [...RELEASE.files, ...(await languagesInUse())];
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(addressOf(file), responses[index])));
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function keepLanguages(loaded: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const file of Object.values(RELEASE.languages)) {
    const address = addressOf(file);
    if (loaded.includes(address) && !(await cache.match(address))) await cache.put(address, await download(file));
  }
}

async function dropOlderReleases(): Promise<void> {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
}

async function answer(request: Request, address: string): Promise<Response> {
  const cacheNames = address.startsWith(addressOf("assets/")) ? [CACHE, ...(await olderCaches())] : [CACHE];
  for (const cacheName of cacheNames) {
    const response = await caches.match(address, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return fetch(request);
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
// A page of this release says what it has loaded once it is up.
worker.onmessage = (event) => {
  event.waitUntil(keepLanguages(event.data));
  if (event.data.includes(addressOf(RELEASE.entry))) event.waitUntil(dropOlderReleases());
};
worker.onfetch = (event) => {
  const { request } = event;
  const address = request.url.replace(/(index\.html)?([?#].*)?$/s, "");
  if (request.method === "GET" && address.startsWith(scope)) event.respondWith(answer(request, address));
};
