// Shows a message when the first load fails or stalls. Most failures raise no event and just hang.
function watchLoading() {
  const STALL_SECONDS = 15;
  const failures = new Set();
  let idle = 0;
  let message = null;

  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };

  // Made here, as the page itself may be what was cut off.
  function show() {
    if (message) return;
    const { text } = window.cluegiver;
    const properties = { className: "button primary", onclick: retry };
    const button = element("button", properties, text("retry"));
    const words = [element("h2", {}, text("notLoaded")), element("p", {}, text("advice"))];
    const panel = element("div", { className: "panel" }, ...words, button);
    message = element("div", { className: "cannot-start" }, panel);
    message.setAttribute("role", "alert");
    (document.body ?? root.appendChild(element("body"))).append(message);
    button.focus();
  }

  function hide() {
    message?.remove();
    message = null;
  }

  // The HTTP cache may have kept a bad answer, and a reload alone would be given it again.
  async function retry() {
    const fresh = [...failures].map((url) => fetchFromNetwork(url, { cache: "reload" }));
    await Promise.race([Promise.allSettled(fresh), new Promise((wait) => setTimeout(wait, 2000))]);
    location.reload();
  }

  function progressed() {
    idle = 0;
    if (!failures.size) hide();
  }

  function failed(url) {
    if (isReady()) return;
    failures.add(url);
    show();
  }

  function onError({ target }) {
    if (target.matches?.("script, [rel=modulepreload]")) failed(target.src ?? target.href);
  }

  // Ticks are counted, not time, so that sleep or a thread busy with Python is no stall.
  const ticker = setInterval(() => ++idle >= STALL_SECONDS && show(), 1000);
  const arrivals = new PerformanceObserver(progressed);
  arrivals.observe({ type: "resource" });
  addEventListener("py:progress", progressed);
  addEventListener("error", onError, true);

  function stop() {
    clearInterval(ticker);
    arrivals.disconnect();
    removeEventListener("py:progress", progressed);
    removeEventListener("error", onError, true);
    // Python can come up without this one script, but cannot redraw.
    if (window.Idiomorph) hide();
    else show();
  }

  return { progressed, failed, stop };
}
