// The service worker. The build puts Workbox and PRECACHE, the list of files, before this.

// One user's GitHub Pages sites share an origin, and so its caches.
workbox.core.setCacheNameDetails({ prefix: `cluegiver:${new URL("./", location).pathname}` });

// There is no skipWaiting: a new release would take over an open page and mix with the old one.
workbox.core.clientsClaim();

// A shared link often gains a query string, and must still open offline.
workbox.precaching.precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });
