// The service worker. Before this the build puts Workbox, the lists PRECACHE and LANGUAGES, and
// boot/language-cache.js.

workbox.core.setCacheNameDetails({ prefix: CACHE_PREFIX });

// A new release waits until a page asks for it, so that it never takes over a running game.
addEventListener("message", ({ data }) => data === "activate" && skipWaiting());
workbox.core.clientsClaim();

// A release installs only if it can also cache its files for the languages already cached.
async function updateCachedLanguages() {
  for (const language of await cachedLanguages(LANGUAGES)) {
    await cacheLanguage(LANGUAGES, language);
  }
}
addEventListener("install", (event) => event.waitUntil(updateCachedLanguages()));
addEventListener("message", (event) => {
  if (event.data === "languages") event.waitUntil(updateCachedLanguages());
});
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases(LANGUAGES)));

const precacheKey = ({ url }) => workbox.precaching.getCacheKeyForURL(url);
const openPrecache = () => caches.open(workbox.core.cacheNames.precache);

async function missingPrecacheFiles() {
  const keys = (await (await openPrecache()).keys()).map((request) => request.url);
  return PRECACHE.filter((file) => !keys.includes(precacheKey(file)));
}

async function repairPrecache() {
  const cache = await openPrecache();
  for (const file of await missingPrecacheFiles()) {
    await cache.put(precacheKey(file), await download(file));
  }
}

// A page asks whether the precache is complete, and may ask for a repair first.
let repairing = null;
async function answer({ data, ports }) {
  if (data === "repair") {
    await (repairing ??= repairPrecache().catch(() => {})); // Offline, perhaps.
    repairing = null;
  }
  ports[0].postMessage(await missingPrecacheFiles().then((lost) => !lost.length, () => false));
}
addEventListener("message", (event) => event.ports.length && event.waitUntil(answer(event)));

async function isInHttpCache(url, integrity) {
  try {
    const response = await fetch(url, { cache: "only-if-cached", mode: "same-origin" });
    const hash = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
    return integrity === `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
  } catch {
    return false;
  }
}

workbox.precaching.addPlugins([
  {
    // Workbox fetches a file with a revision past the HTTP cache, which may hold an old release's.
    // If it holds this release's, because the page has just loaded it, that copy will do.
    async requestWillFetch({ request, event }) {
      if (event.type !== "install" || request.cache !== "reload") return request;
      const { url, integrity } = request;
      for (const address of new Set([url.replace(/index\.html$/, ""), url])) {
        if (await isInHttpCache(address, integrity)) {
          return new Request(address, { cache: "force-cache", integrity });
        }
      }
      return request;
    },
    // With the cache emptied and the host a release ahead, no page matches this worker's hash.
    handlerDidError: ({ request }) => (request.mode === "navigate" ? fetch(request) : undefined),
  },
]);

// A shared link often gains a query string, and must still open offline.
workbox.precaching.precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });
