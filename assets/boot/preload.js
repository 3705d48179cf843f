// PyScript and Pyodide ask for their files one after another. Ask for all of them now, and hand
// each response over when it is wanted, so that none is downloaded twice whatever the host's cache
// headers. Pyodide's library has a fixed name, which an alias maps to our hashed one.
function preload(watchdog) {
  const sizes = Object.values({ ...release.fetch, ...release.import });
  const total = sizes.reduce((sum, size) => sum + size);
  let received = 0;

  // The bar follows the bytes received. Its last tenth stands for Python starting.
  function drawBar() {
    const bar = document.querySelector("#loading progress");
    if (bar) bar.value = 0.9 * Math.min(received / total, 1);
  }

  function advance(bytes) {
    received += bytes;
    drawBar();
    if (!isReady()) watchdog.progressed();
  }

  async function follow(response, size) {
    if (!response.ok) throw new Error(response.statusText);
    // From the worker's cache a file is there at once, and reading a copy would only cost time.
    if (navigator.serviceWorker?.controller) return advance(size);
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; ) advance(part.value.length);
  }

  const responses = new Map();
  for (const [path, size] of Object.entries(release.fetch)) {
    const response = fetchFromNetwork(path);
    response.then((arrived) => follow(arrived, size)).catch(() => watchdog.failed(path));
    responses.set(absolute(path), response);
  }
  const aliases = new Map(Object.entries(release.alias).map((pair) => pair.map(absolute)));
  window.fetch = (resource, options) => {
    const asked = absolute(resource.url ?? resource);
    const url = aliases.get(asked) ?? asked;
    const response = responses.get(url);
    responses.delete(url);
    if (!responses.size) window.fetch = fetchFromNetwork;
    return response ?? fetchFromNetwork(resource, options);
  };
  for (const [path, size] of Object.entries(release.import)) {
    import(absolute(path)).then(() => advance(size), () => watchdog.failed(path));
  }
  // PyScript starts as soon as it is imported, so its modules are only hinted at.
  for (const href of release.hint) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    document.head.append(link);
  }
  document.addEventListener("readystatechange", drawBar);
}
