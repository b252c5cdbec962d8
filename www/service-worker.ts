// Keeps a whole release in a cache of its own, so that the page works with no network.
//
// Releases cannot mix. The page always comes from the newest complete cache, and every file that it loads has a hash
// of its content in its name. A tab still on an older release finds its files in the older cache, which is dropped
// only when no other tab is open.

/** Filled in by the build. */
declare const RELEASE: { id: string; entry: string; files: string[]; languages: Record<string, string[]> };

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
  return Object.entries(RELEASE.languages).flatMap(([tag, parts]) => (isInUse(tag) ? parts : []));
}

async function install(): Promise<void> {
  const page = await fetch(scope, { cache: "no-cache" });
  // In the middle of an upload, a host can have this script and another release's page. The next visit tries again.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE.entry)) throw new Error("The release is incomplete.");
  const cache = await caches.open(CACHE);
  await cache.addAll([...RELEASE.files, ...(await languagesInUse())]);
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function keepLanguages(loaded: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const used = Object.values(RELEASE.languages).filter((parts) =>
    parts.some((part) => loaded.includes(addressOf(part))),
  );
  for (const address of used.flat().map(addressOf)) {
    if (!(await cache.match(address))) await cache.add(address);
  }
}

async function dropOlderReleases(): Promise<void> {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
}

async function answer(request: Request, address: string): Promise<Response> {
  const options = { ignoreVary: true };
  const own = await caches.match(address, { ...options, cacheName: CACHE });
  return own ?? (address.includes("/assets/") ? await caches.match(address, options) : undefined) ?? fetch(request);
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
