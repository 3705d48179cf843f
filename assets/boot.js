// Everything that has to happen before Python can run. No game logic belongs here.
// The build puts the functions of boot/ before this, in one scope, and writes it into the page.

const root = document.documentElement;
const plan = JSON.parse(document.getElementById("preload").textContent);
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
  const button = event.target.closest(event.type === "click" ? "[data-action]" : "[data-choice]");
  if (!button || isReady()) return;
  const control = button.dataset.action ?? button.dataset.choice;
  window.cluegiver.tap = { control, value: button.value };
  unmarkWaiting();
  button.classList.add("waiting");
}

function unmarkWaiting() {
  document.querySelector(".waiting")?.classList.remove("waiting");
}

// These callbacks run for every node and attribute, which would be slow across to Python. A text
// field belongs to whoever types in it, and the page marks the lists that scroll.
function morph(element, html) {
  const callbacks = {
    beforeNodeMorphed: (old, fresh) => !(old.dataset?.input && old.id === fresh.id),
    beforeAttributeUpdated: (name) => name !== "data-scrolls",
  };
  Idiomorph.morph(element, html, { morphStyle: "innerHTML", callbacks });
}

function boot() {
  window.cluegiver = { tap: null, extras: plan.extras, update: null, language: "en", morph };
  const watchdog = watchLoading();
  const returnDatabases = lendEmptyDatabases();
  document.addEventListener("click", rememberTap);
  document.addEventListener("change", rememberTap);
  new MutationObserver((_, observer) => {
    observer.disconnect();
    watchdog.stop();
    returnDatabases();
    unmarkWaiting();
    document.getElementById("loading")?.remove();
    // Only now, so that the precache does not compete with the first load.
    goOffline().catch((error) => console.info("Offline play is not available here:", error));
  }).observe(root, { attributeFilter: ["data-ready"] });
  dropStackSwitching();
  preload(watchdog);
  followWorker();
}

if (!root.hasAttribute("data-unsupported")) boot();
