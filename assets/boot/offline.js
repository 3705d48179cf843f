// Says "Ready to play offline" only while that is true, and fetches again what the caches have lost.

let isOfflineReady = false;
let lastCheck = 0;

function sayOffline(ready) {
  const line = document.getElementById("offline");
  const text = ready ? window.cluegiver.text("offline") : "";
  isOfflineReady = ready;
  if (line.textContent !== text) line.textContent = text;
}

// A failed precache is silent, but only a worker whose precache succeeded becomes active.
async function askWorker(question) {
  const worker = (await registering)?.active;
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function isWhole() {
  for (const language of await languagesInUse()) {
    if ((await missingFiles(plan.languages, language)).length) return false;
  }
  return (await isThisRelease()) && askWorker("check");
}

async function mend() {
  await Promise.allSettled([askWorker("mend"), ...(await languagesInUse()).map(keepLanguage)]);
  if (!navigator.serviceWorker) await dropOtherReleases(plan.languages);
}

async function checkOffline() {
  if (!isReady() || window.cluegiver.isBoard) return;
  const check = ++lastCheck;
  const look = async () => {
    const ready = await isWhole().catch(() => false); // The caches may be blocked.
    if (check === lastCheck) sayOffline(ready);
    return ready;
  };
  if (await look()) return;
  await mend().catch(() => {});
  await look();
}

// No event tells of a cache that was emptied, so look whenever the line comes into view.
function watchOffline() {
  const comeBack = () => document.hidden || installWorker().then(checkOffline);
  document.addEventListener("visibilitychange", comeBack);
  addEventListener("online", comeBack);
  for (const event of ["offline", "focus"]) addEventListener(event, checkOffline);
  navigator.serviceWorker?.addEventListener("controllerchange", checkOffline);
  new MutationObserver(() => {
    sayOffline(isOfflineReady);
    if (root.dataset.screen === "home") checkOffline();
  }).observe(root, { attributeFilter: ["lang", "data-screen"] });
  installWorker().then(checkOffline);
}
