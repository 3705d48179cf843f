// Everything that has to happen before Python can run. No game logic belongs here.
(() => {
  "use strict";

  const root = document.documentElement;
  const plan = JSON.parse(document.getElementById("preload").textContent);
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
    window.cluegiver.tap = { action: button.dataset.action, arg: button.dataset.arg ?? "" };
    unmarkWaiting();
    button.classList.add("waiting");
  }

  function unmarkWaiting() {
    document.querySelector(".waiting")?.classList.remove("waiting");
  }

  // The bar follows the bytes received. Its last tenth stands for Python starting.
  const sizes = Object.values({ ...plan.fetch, ...plan.import });
  const total = sizes.reduce((sum, size) => sum + size);
  let received = 0;

  function advance(bytes) {
    received += bytes;
    const bar = document.querySelector("#loading progress");
    if (bar) bar.value = 0.9 * Math.min(received / total, 1);
  }

  async function follow(response, size) {
    // From the worker's cache a file is there at once, and reading a copy would only cost time.
    if (navigator.serviceWorker?.controller) return advance(size);
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; ) advance(part.value.length);
  }

  // Pyodide would compile its WebAssembly only once PyScript has loaded and read its settings.
  // The response itself is compiled, as a browser may keep no machine code for a copy.
  function compileEarly(response) {
    const module = WebAssembly.compileStreaming(response);
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (_sameResponse, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instance = await WebAssembly.instantiate(await module, imports);
      return { module: await module, instance };
    };
    return module;
  }

  // PyScript and Pyodide ask for their files one after another. Ask for all of them now, and
  // hand each response over when it is wanted, so that none is downloaded twice whatever the
  // host's cache headers. Pyodide's library has a fixed name, which an alias maps to our hashed one.
  function preload() {
    const fetchFromNetwork = window.fetch.bind(window);
    const reportedElsewhere = () => {}; // Whoever asks for the file gets the same failure.
    const responses = new Map();
    for (const [path, size] of Object.entries(plan.fetch)) {
      const response = fetchFromNetwork(path);
      response.then((arrived) => follow(arrived, size)).catch(reportedElsewhere);
      if (path.endsWith(".wasm")) compileEarly(response).catch(reportedElsewhere);
      responses.set(absolute(path), response);
    }
    const aliases = new Map(Object.entries(plan.alias).map((pair) => pair.map(absolute)));
    window.fetch = (resource, options) => {
      const asked = absolute(resource.url ?? resource);
      const url = aliases.get(asked) ?? asked;
      const response = responses.get(url);
      responses.delete(url);
      if (!responses.size) window.fetch = fetchFromNetwork;
      return response ?? fetchFromNetwork(resource, options);
    };
    for (const [path, size] of Object.entries(plan.import)) {
      import(absolute(path)).then(() => advance(size), reportedElsewhere);
    }
    // PyScript starts as soon as it is imported, so its modules are only hinted at.
    for (const href of plan.hint) {
      const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
      document.head.append(link);
    }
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

  async function goOffline() {
    await activated(await navigator.serviceWorker.register("sw.js"));
    // Another site on this origin may have emptied the caches since.
    for (const path of Object.keys(plan.import)) if (!(await caches.match(path))) return;
    document.getElementById("offline").textContent = "Ready to play offline";
  }

  function finish() {
    document.removeEventListener("click", rememberTap);
    unmarkWaiting();
    document.getElementById("loading")?.remove();
    returnDatabases();
    // Only now, so that the precache does not compete with the first load.
    goOffline().catch((error) => console.info("Offline play is not available here:", error));
  }

  window.cluegiver = { tap: null, extras: plan.extras };
  document.addEventListener("click", rememberTap);
  new MutationObserver((_, observer) => {
    observer.disconnect();
    finish();
  }).observe(root, { attributeFilter: ["data-ready"] });
  document.addEventListener("DOMContentLoaded", () => advance(0));
  dropStackSwitching();
  const returnDatabases = lendEmptyDatabases();
  preload();
})();
