// Installs the service worker, offers a new release once it is complete, and keeps two releases
// from meeting in one page.

let updatingHere = false;

function offerUpdate(update) {
  window.cluegiver.update = update;
  dispatchEvent(new Event("cluegiver:update"));
}

// A failed precache is silent, but only a worker whose precache succeeded becomes active.
function activated(registration) {
  return new Promise((resolve) => {
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    const check = () => worker.state === "activated" && resolve();
    worker.addEventListener("statechange", check);
    check();
  });
}

async function isPrecached() {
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

async function goOffline() {
  const registration = await navigator.serviceWorker.register("sw.js");
  watchForUpdates(registration);
  await activated(registration);
  // Another site on this origin may have emptied the caches since.
  if (!(await isPrecached())) return;
  document.getElementById("offline").textContent = "Ready to play offline";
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
    const matches = await isPrecached().catch(() => true); // The caches may be blocked.
    if (!matches) offerUpdate(() => location.reload());
  });
}
