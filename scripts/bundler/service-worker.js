// The entry of dist/sw.js. Each release has a cache of its own, and takes over as soon as that is whole.
// A tab that is already open goes on with its own release, whose files have other names.
/* global FILES, HASHED, RELEASE, caches, clients, registration, self */
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

/** One origin may hold several copies of the site. */
const PREFIX = `coil ${registration.scope} `;
const CACHE = PREFIX + RELEASE;

/** A host may add to a page, so a page proves its release by naming it. Scripts, styles and wasm do so by their hash. */
async function cacheWillUpdate({ request, response }) {
  const isPage = new URL(request.url).pathname.endsWith('.html');
  return response.ok && (!isPage || (await response.clone().text()).includes(RELEASE)) ? response : null;
}

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function fromAnyRelease({ request }) {
  const found = await Promise.all((await releases()).map((cacheName) => caches.match(request, { cacheName, ignoreVary: true })));
  return found.find(Boolean) ?? fetch(request);
}

/** Another tab, or an update that is on its way, may need any of them. */
async function dropOtherReleases() {
  const [names, tabs] = [await releases(), await clients.matchAll({ includeUncontrolled: true })];
  if (registration.installing || registration.waiting || tabs.filter(({ url }) => url.startsWith(registration.scope)).length > 1) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

const precache = new PrecacheController({ cacheName: CACHE, plugins: [{ cacheWillUpdate }] });
precache.addToCacheList(FILES);
// A link may carry its game in the query.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/^/] }));
registerRoute(({ url }) => new RegExp(HASHED).test(url.href) && new URL('.', url).href === registration.scope, fromAnyRelease);

self.addEventListener('install', (event) => event.waitUntil(precache.install(event).then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(clients.claim()));
// Each page names its release once it has loaded, and now and then after that.
self.addEventListener('message', (event) => {
  if (event.data === RELEASE) event.waitUntil(dropOtherReleases());
  // Any app on the origin can empty the cache. Installing again fetches only what is missing, and offline it can wait.
  precache.install({ type: 'install', waitUntil: (work) => event.waitUntil(work.catch(() => {})) }).catch(() => {});
});
