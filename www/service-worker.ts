// Keeps a whole release in a cache of its own, so that the page works with no network.
//
// Releases cannot mix. The page always comes from the newest complete cache, and every file that it loads has a hash
// of its content in its name. A tab still on an older release finds its files in the older cache, which is dropped
// only when no other tab is open.
//
// Languages, the editor and Python are large and not for everyone, so each is kept only once it has been used.
import { isGenuine } from "./offline/genuine.ts";

/** Filled in by the build. */
declare const BUILT_RELEASE: {
  id: string;
  entry: string;
  files: string[];
  languages: Record<string, string>;
  /** The scripts and styles for writing, running and tracing a program. */
  editor: string[];
  python: string[];
};
/** The build writes the whole list out wherever its name appears, so that is only here. */
const RELEASE = BUILT_RELEASE;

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
  // While this release is being installed, it has no cache yet.
  return family.includes(CACHE) ? family.slice(0, family.indexOf(CACHE)) : family;
}

/** The files of this release for the languages, and for Python, that an older release has kept. */
async function extrasInUse(): Promise<string[]> {
  const kept = await Promise.all((await olderCaches()).map(async (name) => (await caches.open(name)).keys()));
  const isInUse = (beginning: string) => kept.flat().some(({ url }) => url.startsWith(addressOf(beginning)));
  return [
    ...Object.entries(RELEASE.languages).flatMap(([tag, file]) => (isInUse(`assets/${tag}-`) ? [file] : [])),
    ...(isInUse("python/") ? [...RELEASE.editor, ...RELEASE.python] : []),
  ];
}

/** A file whose name holds a hash is the same in every release that has it. */
async function fromCaches(address: string): Promise<Response | undefined> {
  const isHashed = ["assets/", "python/"].some((folder) => address.startsWith(addressOf(folder)));
  for (const cacheName of isHashed ? [CACHE, ...(await olderCaches())] : [CACHE]) {
    const response = await caches.match(address, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** Browsers refuse to show a page that came by a redirect from a cache, and a copy does not remember the redirect. */
const copyOf = async (response: Response) => new Response(await response.blob(), { headers: response.headers });

async function download(file: string): Promise<Response> {
  const kept = RELEASE.python.includes(file) && (await fromCaches(addressOf(file)));
  if (kept) return kept;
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
  const files = [...RELEASE.files, ...(await extrasInUse())];
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(addressOf(file), responses[index])));
  await cache.put(scope, page);
  await worker.skipWaiting();
}

/** Keeps the extras among the files that a page has loaded. The editor's files are of use only all together. */
async function keepExtras(loaded: string[]): Promise<void> {
  const isLoaded = (file: string) => loaded.includes(addressOf(file));
  const singles = [...Object.values(RELEASE.languages), ...RELEASE.python].filter(isLoaded);
  const cache = await caches.open(CACHE);
  for (const file of [...singles, ...(RELEASE.editor.some(isLoaded) ? RELEASE.editor : [])]) {
    if (!(await cache.match(addressOf(file)))) await cache.put(addressOf(file), await download(file));
  }
}

/** Python is too large to fetch twice, so the copy is taken as it passes on its way to the page. */
async function keepInPassing(file: string, response: Response): Promise<void> {
  if (await isGenuine(file, response)) await (await caches.open(CACHE)).put(addressOf(file), await copyOf(response));
}

async function dropOlderReleases(): Promise<void> {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1 || !(await caches.has(CACHE))) return;
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
}

/** The editor asks for several files at once. They take turns, so that none is downloaded for the cache twice. */
let keepingEditor = Promise.resolve();

async function answer(event: LastingEvent & { request: Request }, address: string): Promise<Response> {
  const kept = await fromCaches(address);
  if (kept) return kept;
  const response = await fetch(event.request);
  const file = address.slice(scope.length);
  if (RELEASE.python.includes(file)) event.waitUntil(keepInPassing(file, response.clone()));
  if (RELEASE.editor.includes(file)) {
    keepingEditor = keepingEditor.catch(() => {}).then(() => keepExtras([address]));
    event.waitUntil(keepingEditor);
  }
  return response;
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
// A page of this release says what it has loaded once it is up.
worker.onmessage = (event) => {
  event.waitUntil(keepExtras(event.data));
  if (event.data.includes(addressOf(RELEASE.entry))) event.waitUntil(dropOlderReleases());
};
worker.onfetch = (event) => {
  const { request } = event;
  const address = request.url.replace(/(index\.html)?([?#].*)?$/s, "");
  if (request.method === "GET" && address.startsWith(scope)) event.respondWith(answer(event, address));
};
