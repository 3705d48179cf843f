// The service worker. The build puts Workbox and PRECACHE, the list of files, before this.

// One user's GitHub Pages sites share an origin, and so its caches.
workbox.core.setCacheNameDetails({ prefix: `cluegiver:${new URL("./", location).pathname}` });

// A new release waits until a page asks for it, so that it never takes over a running game.
addEventListener("message", ({ data }) => data === "activate" && skipWaiting());
workbox.core.clientsClaim();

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
