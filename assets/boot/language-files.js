// Gives Python the files of the other languages: from their cache, else from the network. What is
// downloaded stays in memory too, for a browser whose caches are missing, blocked or full.

const DOWNLOAD_TIMEOUT_MS = 90_000; // A dead Wi-Fi may never answer.
const downloads = new Map();
const loadedLanguages = new Set();

async function downloadOnce(file) {
  if (!downloads.has(file.url)) {
    const pending = download(file, AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS));
    downloads.set(file.url, pending);
    pending.catch(() => downloads.delete(file.url));
  }
  return (await downloads.get(file.url)).clone();
}

async function languageFile(language, file) {
  const key = cacheKey(language, file);
  const fromCache = async () => caches.match(key, { cacheName: LANGUAGE_CACHE });
  return (await fromCache().catch(() => undefined)) ?? downloadOnce(file);
}

// Fetches any file of the site.
function fetchFile(path) {
  for (const [language, files] of Object.entries(release.languages)) {
    const file = files.find(({ url }) => url === path);
    if (file) return languageFile(language, file);
  }
  return fetch(path);
}

const fetchCatalog = (language) => languageFile(language, release.languages[language][0]);

async function storeLanguage(language) {
  await cacheLanguage(release.languages, language, downloadOnce);
  // A release that is installing has already listed the cached languages, so tell it again.
  const nextWorker = (registration) => registration?.installing ?? registration?.waiting;
  registrationPromise?.then((found) => nextWorker(found)?.postMessage("languages"));
}

// Rejects unless every file is cached or downloaded. Until the first screen is up, the word bank
// does not count: checkOffline fetches it afterwards.
async function loadLanguage(language) {
  const files = release.languages[language];
  const missing = await missingFiles(release.languages, language).catch(() => files);
  const wanted = missing.filter(({ url }) => isReady() || !release.wordBanks.includes(url));
  await Promise.all(wanted.map(downloadOnce));
  if (isReady()) await storeLanguage(language).catch(() => {});
  if (loadedLanguages.has(language)) return;
  loadedLanguages.add(language);
  checkOffline();
}

// The stored choices count even when the cache has been emptied.
async function languagesInUse() {
  const chosen = [root.lang, window.cluegiver.stored("deck-choice", "language")];
  const inUse = [...chosen, ...loadedLanguages, ...(await cachedLanguages(release.languages))];
  return Object.keys(release.languages).filter((language) => inUse.includes(language));
}
