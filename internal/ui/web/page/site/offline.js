// The service worker, which keeps one version of the site whole. The site's builder
// puts the version and the list of files before this text. Games are not in its caches.

/**
 * @typedef {Event & {waitUntil(work: Promise<unknown>): void}} Phase
 * @typedef {object} Scope
 * @property {{version: string, files: string[]}} release
 * @property {ServiceWorkerRegistration} registration
 * @property {{claim(): Promise<void>}} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(event: Phase) => void} oninstall
 * @property {(event: Phase) => void} onactivate
 * @property {(event: Event & {request: Request, respondWith(response: Promise<Response>): void}) => void} onfetch
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

const family = `petak ${scope.registration.scope} `;
const version = family + scope.release.version;

scope.oninstall = (event) => {
  // Many hosts redirect from index.html to its folder.
  const requests = scope.release.files.map((file) => new Request(file === "index.html" ? "./" : file, { cache: "no-cache" }));
  event.waitUntil(caches.open(version).then((cache) => cache.addAll(requests)));
};

scope.onactivate = (event) => event.waitUntil((async () => {
  for (const other of await caches.keys()) if (other.startsWith(family) && other !== version) await caches.delete(other);
  await scope.clients.claim();
})());

scope.onfetch = (event) => event.respondWith((async () => {
  const address = event.request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await caches.match(address, { cacheName: version, ignoreSearch: true, ignoreVary: true })) ?? fetch(event.request);
})());

self.onmessage = () => scope.skipWaiting();
