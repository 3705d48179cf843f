// Installs the service worker, offers a new release once it is complete, and keeps a page from
// mixing the files of two releases.

let isUpdatingHere = false;
let registrationPromise = null;

function offerUpdate(update) {
  window.cluegiver.update = update;
  dispatchEvent(new Event("cluegiver:update"));
}

async function precacheMatchesPage() {
  const paths = [...Object.keys({ ...release.fetch, ...release.import }), release.extras];
  return (await Promise.all(paths.map((path) => caches.match(path)))).every(Boolean);
}

// Whether a file that failed to load may have been replaced by a newer release. If so, that release
// is offered as an update. The host's sw.js lists every file with its hash.
async function isOutdated() {
  try {
    const response = await fetch("sw.js", { cache: "no-store", signal: AbortSignal.timeout(5000) });
    const worker = await response.text();
    const hashes = Object.values(release.languages).flat().map((file) => file.integrity);
    const isListed = (text) => worker.includes(text);
    if (!isListed("const PRECACHE") || [release.extras, ...hashes].every(isListed)) return false;
  } catch {
    return false; // Offline.
  }
  const registration = await registrationPromise;
  if (registration?.active) registration.update().catch(() => {});
  else offerUpdate(() => location.reload());
  return true;
}

function watchForUpdates(registration) {
  function update() {
    isUpdatingHere = true;
    if (registration.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  }
  // The very first worker also waits, for a moment.
  const check = () => registration.active && registration.waiting && offerUpdate(update);
  const follow = () => registration.installing?.addEventListener("statechange", check);
  const ask = () => document.hidden || registration.update().catch(() => {}); // Offline, perhaps.
  registration.addEventListener("updatefound", follow);
  document.addEventListener("visibilitychange", ask);
  follow();
  check();
  if (registration.active) ask();
}

// Also called again after a failed first precache, which leaves no worker to look for updates.
async function installWorker() {
  const earlier = await registrationPromise;
  if (earlier?.active ?? earlier?.waiting ?? earlier?.installing) return;
  const register = async () => {
    const registration = await navigator.serviceWorker.register("sw.js");
    watchForUpdates(registration);
    return registration;
  };
  registrationPromise = register().catch((error) => console.info("No offline play here:", error));
}

// Another tab has updated, and this page's files are gone. It stops, and reloads late enough for
// that tab to be the one that gets the saved games.
function stopAndReload() {
  root.inert = true;
  document.addEventListener("visibilitychange", () => document.hidden || location.reload());
  if (!document.hidden) setTimeout(() => location.reload(), 3000);
}

function watchWorkerChanges() {
  const workers = navigator.serviceWorker;
  let hadWorker = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", async () => {
    if (isUpdatingHere) return location.reload();
    if (hadWorker) return stopAndReload();
    hadWorker = true;
    // A release can come out between the page's load and its first worker's.
    const matches = await precacheMatchesPage().catch(() => true); // The caches may be blocked.
    if (matches) return;
    if (window.cluegiver.isBoard) location.reload();
    else offerUpdate(() => location.reload());
  });
}
