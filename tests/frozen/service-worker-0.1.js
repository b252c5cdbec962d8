// The service worker of release 0.1, without its types and comments. Visitors may still have it, with whatever it
// kept. The test that serves it defines RELEASE first.
const worker = self;
const { scope } = worker.registration;
const FAMILY = `vivarium ${scope} `;
const CACHE = FAMILY + RELEASE.id;
const addressOf = (file) => new URL(file, scope).href;
async function olderCaches() {
	const family = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
	return family.slice(0, Math.max(family.indexOf(CACHE), 0));
}
async function languagesInUse() {
	const kept = await Promise.all((await olderCaches()).map(async (name) => (await caches.open(name)).keys()));
	const isInUse = (tag) => kept.flat().some(({ url }) => url.includes(`/assets/${tag}-`));
	return Object.entries(RELEASE.languages).flatMap(([tag, parts]) => isInUse(tag) ? parts : []);
}
async function install() {
	const page = await fetch(scope, { cache: "no-cache" });
	if (!page.ok || !(await page.clone().text()).includes(RELEASE.entry)) throw new Error("The release is incomplete.");
	const cache = await caches.open(CACHE);
	await cache.addAll([...RELEASE.files, ...await languagesInUse()]);
	await cache.put(scope, page);
	await worker.skipWaiting();
}
async function keepLanguages(loaded) {
	const cache = await caches.open(CACHE);
	const used = Object.values(RELEASE.languages).filter((parts) => parts.some((part) => loaded.includes(addressOf(part))));
	for (const address of used.flat().map(addressOf)) {
		if (!await cache.match(address)) await cache.add(address);
	}
}
async function dropOlderReleases() {
	const tabs = await worker.clients.matchAll({
		type: "window",
		includeUncontrolled: true
	});
	if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
	await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
}
async function answer(request, address) {
	const options = { ignoreVary: true };
	const own = await caches.match(address, {
		...options,
		cacheName: CACHE
	});
	return own ?? (address.includes("/assets/") ? await caches.match(address, options) : undefined) ?? fetch(request);
}
worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (event) => {
	event.waitUntil(keepLanguages(event.data));
	if (event.data.includes(addressOf(RELEASE.entry))) event.waitUntil(dropOlderReleases());
};
worker.onfetch = (event) => {
	const { request } = event;
	const address = request.url.replace(/(index\.html)?([?#].*)?$/s, "");
	if (request.method === "GET" && address.startsWith(scope)) event.respondWith(answer(request, address));
};

