// Installs the service worker, offers a new release once it is complete, and keeps two releases
// from meeting in one page.

let updatingHere = false;
let registering = null;

function offerUpdate(update) {
  window.cluegiver.update = update;
  dispatchEvent(new Event("cluegiver:update"));
}

// Whether the precache is of this page's release.
async function isThisRelease() {
  const paths = [...Object.keys({ ...plan.fetch, ...plan.import }), plan.extras];
  return (await Promise.all(paths.map((path) => caches.match(path)))).every(Boolean);
}

function watchForUpdates(registration) {
  function update() {
    updatingHere = true;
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

// Also after a first precache that failed, which leaves no worker to look for updates.
async function installWorker() {
  const earlier = await registering;
  if (earlier?.active ?? earlier?.waiting ?? earlier?.installing) return;
  const register = async () => {
    const registration = await navigator.serviceWorker.register("sw.js");
    watchForUpdates(registration);
    return registration;
  };
  registering = register().catch((error) => console.info("No offline play here:", error));
}

// Another tab has updated, and this page's files are gone. It stops, and reloads late enough for
// that tab to be the one that gets the saved games.
function retire() {
  root.inert = true;
  document.addEventListener("visibilitychange", () => document.hidden || location.reload());
  if (!document.hidden) setTimeout(() => location.reload(), 3000);
}

function followWorker() {
  const workers = navigator.serviceWorker;
  let hadWorker = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", async () => {
    if (updatingHere) return location.reload();
    if (hadWorker) return retire();
    hadWorker = true;
    // A release can come out between the page's load and its first worker's.
    const matches = await isThisRelease().catch(() => true); // The caches may be blocked.
    if (matches) return;
    if (window.cluegiver.isBoard) location.reload();
    else offerUpdate(() => location.reload());
  });
}
