// Everything that has to happen before Python can run. No game logic belongs here.
// The build puts the functions of boot/ before this, in one scope, and writes it into the page.

const root = document.documentElement;
const release = JSON.parse(document.getElementById("release").textContent);
const fetchFromNetwork = window.fetch.bind(window);
const absolute = (path) => new URL(path, document.baseURI).href;
const isReady = () => root.hasAttribute("data-ready");

// On Pyodide's path for iPads, a blocking call kills the interpreter if the browser has stack
// switching. The app never needs it, so every device goes without and behaves alike.
function dropStackSwitching() {
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;
}

// Python carries out the last tap made while it was loading.
function rememberTap(event) {
  const button = event.target.closest("[data-action]");
  if (!button || isReady()) return;
  window.cluegiver.tap = { control: button.dataset.action, value: button.value };
  markWaiting();
}

// The page changes at once. Python then keeps the choice, or says why it failed.
function rememberLanguage({ target }) {
  if (!target.matches("[data-testid=language]") || isReady()) return;
  const progress = document.querySelector("#loading progress").value;
  window.cluegiver.chosenLanguage = root.lang = target.value;
  window.cluegiver.paint();
  document.querySelector("#loading progress").value = progress;
  document.getElementById(target.id).focus();
  markWaiting();
  preloadCatalog();
}

function preloadCatalog() {
  if (root.lang in release.languages) fetchCatalog(root.lang).catch(() => {}); // Python asks again.
}

function markWaiting() {
  unmarkWaiting();
  const { tap } = window.cluegiver;
  if (tap) document.querySelector(`[data-action="${tap.control}"]`)?.classList.add("waiting");
}

function unmarkWaiting() {
  document.querySelector(".waiting")?.classList.remove("waiting");
}

// These callbacks run for every node and attribute, which would be slow across to Python. They
// leave text fields alone, and keep the mark that page.py puts on lists that scroll.
function morph(element, html, morphStyle = "innerHTML") {
  // A switch or a select may differ from its own HTML.
  const hasState = (node) =>
    node.matches?.("input, select, option") || node.querySelector?.("input, select");
  const isUnchanged = (old, fresh) => old.isEqualNode(fresh) && !hasState(old);
  const callbacks = {
    beforeNodeMorphed: (old, fresh) =>
      !(old.dataset?.input && old.id === fresh.id) && !isUnchanged(old, fresh),
    beforeAttributeUpdated: (name) => name !== "data-scrolls",
  };
  Idiomorph.morph(element, html, { morphStyle, callbacks });
}

function boot() {
  const { extras } = release;
  const forPython = { extras, morph, fetchFile, fetchCatalog, loadLanguage, isOutdated };
  Object.assign(window.cluegiver, { tap: null, chosenLanguage: "", update: null }, forPython);
  const watchdog = watchLoading();
  const restoreIndexedDB = stubPyScriptDatabases();
  document.addEventListener("click", rememberTap);
  document.addEventListener("change", rememberLanguage);
  new MutationObserver((_, observer) => {
    observer.disconnect();
    watchdog.stop();
    restoreIndexedDB();
    unmarkWaiting();
    document.getElementById("loading")?.remove();
    // Only now, so that the precache does not compete with the first load.
    if (!window.cluegiver.isBoard) watchOffline();
  }).observe(root, { attributeFilter: ["data-ready"] });
  dropStackSwitching();
  preload(watchdog);
  preloadCatalog();
  watchWorkerChanges();
}

if (!root.hasAttribute("data-unsupported")) boot();
