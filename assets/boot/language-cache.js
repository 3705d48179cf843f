// The cache of the languages other than English. The page and the service worker share this code.
// `languages` lists each one's files as {url, integrity}, the catalog first.

// One user's GitHub Pages sites share an origin, and so its caches.
const CACHE_PREFIX = `cluegiver:${new URL("./", location).pathname}`;
const LANGUAGE_CACHE = `${CACHE_PREFIX}-languages`;

// With its hash in the key, two releases' versions of a file can be cached together.
function cacheKey(language, { url, integrity }) {
  return new URL(`${url}?${new URLSearchParams({ language, integrity })}`, location).href;
}

// The hash rejects a Wi-Fi sign-in page, or another release's file. The HTTP cache may hold either.
async function download({ url, integrity }, signal) {
  const attempt = (cache) => fetch(url, { integrity, cache, signal });
  const response = await attempt("default").catch(() => attempt("reload"));
  // A copy, as a response that was redirected cannot answer for a page.
  return new Response(await response.arrayBuffer(), response);
}

async function cachedKeys() {
  if (!(await caches.has(LANGUAGE_CACHE))) return [];
  return (await (await caches.open(LANGUAGE_CACHE)).keys()).map((request) => request.url);
}

// The languages with any file in the cache, of any release.
async function cachedLanguages(languages) {
  const cached = (await cachedKeys()).map((key) => new URL(key).searchParams.get("language"));
  return Object.keys(languages).filter((language) => cached.includes(language));
}

async function missingFiles(languages, language) {
  const keys = await cachedKeys();
  return languages[language].filter((file) => !keys.includes(cacheKey(language, file)));
}

// Stores nothing unless every missing file has been downloaded.
async function cacheLanguage(languages, language, get = download) {
  const files = await missingFiles(languages, language);
  const responses = await Promise.all(files.map((file) => get(file)));
  const cache = await caches.open(LANGUAGE_CACHE);
  await Promise.all(files.map((file, at) => cache.put(cacheKey(language, file), responses[at])));
}

async function dropOtherReleases(languages) {
  const wanted = Object.entries(languages).flatMap(([language, files]) =>
    files.map((file) => cacheKey(language, file)),
  );
  for (const key of await cachedKeys()) {
    if (!wanted.includes(key)) await (await caches.open(LANGUAGE_CACHE)).delete(key);
  }
}
