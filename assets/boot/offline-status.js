// Shows "Ready to play offline" only while it is true, and fetches again what the caches have lost.

let isOfflineReady = false;
let lastCheck = 0;

function showOfflineStatus(ready) {
  const line = document.getElementById("offline");
  const text = ready ? window.cluegiver.text("offline") : "";
  isOfflineReady = ready;
  if (line.textContent !== text) line.textContent = text;
}

// A failed precache is silent, but only a worker whose precache succeeded becomes active.
async function askWorker(question) {
  const worker = (await registrationPromise)?.active;
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function isFullyCached() {
  for (const language of await languagesInUse()) {
    if ((await missingFiles(release.languages, language)).length) return false;
  }
  return (await precacheMatchesPage()) && askWorker("check");
}

async function repair() {
  await Promise.allSettled([askWorker("repair"), ...(await languagesInUse()).map(storeLanguage)]);
  if (!navigator.serviceWorker) await dropOtherReleases(release.languages);
}

async function checkOffline() {
  if (!isReady() || window.cluegiver.isBoard) return;
  const check = ++lastCheck;
  const refresh = async () => {
    const ready = await isFullyCached().catch(() => false); // The caches may be blocked.
    if (check === lastCheck) showOfflineStatus(ready);
    return ready;
  };
  if (await refresh()) return;
  await repair().catch(() => {});
  await refresh();
}

// No event tells of a cache that was emptied, so check whenever the line comes into view.
function watchOffline() {
  const recheck = () => document.hidden || installWorker().then(checkOffline);
  document.addEventListener("visibilitychange", recheck);
  addEventListener("online", recheck);
  for (const event of ["offline", "focus"]) addEventListener(event, checkOffline);
  navigator.serviceWorker?.addEventListener("controllerchange", checkOffline);
  new MutationObserver(() => {
    showOfflineStatus(isOfflineReady);
    if (root.dataset.screen === "home") checkOffline();
  }).observe(root, { attributeFilter: ["lang", "data-screen"] });
  installWorker().then(checkOffline);
}
