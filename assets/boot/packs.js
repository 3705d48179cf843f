// Gives Python the files of the other languages: from their cache, else from the network. What is
// downloaded stays in memory too, for a browser whose caches are missing, blocked or full.

const DOWNLOAD_PATIENCE = 90_000; // Milliseconds. A dead Wi-Fi may never answer.
const downloads = new Map();
const loadedLanguages = new Set();

async function downloadOnce(file) {
  if (!downloads.has(file.url)) {
    const coming = download(file, AbortSignal.timeout(DOWNLOAD_PATIENCE));
    downloads.set(file.url, coming);
    coming.catch(() => downloads.delete(file.url));
  }
  return (await downloads.get(file.url)).clone();
}

async function languageFile(language, file) {
  const key = heldKey(language, file);
  const fromCache = async () => caches.match(key, { cacheName: LANGUAGE_CACHE });
  return (await fromCache().catch(() => undefined)) ?? downloadOnce(file);
}

// Any file of the site.
function fetchFile(path) {
  for (const [language, files] of Object.entries(plan.languages)) {
    const file = files.find(({ url }) => url === path);
    if (file) return languageFile(language, file);
  }
  return fetch(path);
}

const fetchCatalog = (language) => languageFile(language, plan.languages[language][0]);

async function keepLanguage(language) {
  await holdLanguage(plan.languages, language, downloadOnce);
  // A release that is on its way has already looked for the languages held.
  registering?.then((found) => (found?.installing ?? found?.waiting)?.postMessage("languages"));
}

// Rejects unless every file is at hand.
async function loadLanguage(language) {
  const files = plan.languages[language];
  const missing = await missingFiles(plan.languages, language).catch(() => files);
  await Promise.all(missing.map(downloadOnce));
  await keepLanguage(language).catch(() => {});
  if (loadedLanguages.has(language)) return;
  loadedLanguages.add(language);
  checkOffline();
}

// The stored choices count even when the cache has lost all trace of them.
async function languagesInUse() {
  const chosen = [root.lang, window.cluegiver.stored("deck-choice", "language")];
  const inUse = [...chosen, ...loadedLanguages, ...(await heldLanguages(plan.languages))];
  return Object.keys(plan.languages).filter((language) => inUse.includes(language));
}
