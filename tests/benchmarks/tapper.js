// Carries out the steps of walks.py, and times each from its event to the frame that ends it.
{
  // Longer than the app's guard against double taps.
  const DOUBLE_TAP_MS = 480;
  // A step is over when nothing has changed for this long. The app pauses 200 ms for typing.
  const QUIET_MS = 280;
  const POLL_MS = 40;
  const GIVE_UP_MS = 60_000;
  const now = performance.now.bind(performance);
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(now());
    port2.postMessage(0);
  }));
  // The app's clock runs ahead by this, so that steps need not wait out its guard.
  let gained = 0;
  performance.now = () => now() + gained;

  const nameOf = (control) =>
    (control.ariaLabel || (control.labels?.[0] ?? control).textContent).trim();

  function find(name) {
    const top = document.querySelector("dialog[open]") ?? document.getElementById("app");
    if (/^[.[]/.test(name)) return top.querySelector(name);
    const controls = [...top.querySelectorAll(":is(button, input, textarea):enabled")];
    return controls.find((each) => nameOf(each) === name)
      ?? controls.find((each) => nameOf(each).startsWith(name));
  }

  const shows = (text) => document.getElementById("app").textContent.includes(text);
  const send = (control, type) => control.dispatchEvent(new Event(type, { bubbles: true }));

  // Each gets ready, and returns what is timed.
  const KINDS = {
    tap(control) {
      const { x, y, width, height } = control.getBoundingClientRect();
      const spot = { clientX: x + width / 2, clientY: y + height / 2, detail: 1, bubbles: true };
      return () => control.dispatchEvent(new MouseEvent("click", spot));
    },
    key: (control) => KINDS.paste(control, control.value.length < 3 ? `${control.value}e` : "s"),
    paste: (control, value) => () => send(Object.assign(control, { value }), "input"),
    choose: (control, value) => () => send(Object.assign(control, { value }), "change"),
    file(control, base64) {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.fromBase64(base64)], "Bench"));
      control.files = transfer.files;
      return () => send(control, "change");
    },
    download: (control) => KINDS.tap(control),
    link: (_, hash) => () => Object.assign(location, { hash }),
    "time-up": () => () => {
      // In strides short of what the app takes for sleep. Any tap brings a tick.
      while (document.documentElement.dataset.screen === "turn") {
        gained += 4000;
        find("Sound").click();
      }
      gained += 1000;
      if (find("Sound").ariaPressed === "false") find("Sound").click();
    },
  };

  // Returns the milliseconds, or null if the page has no such control.
  window.takeStep = async ({ kind, control: name, value, until, is_timed }) => {
    const control = name && find(name);
    if (name && !control) return null;
    const act = KINDS[kind](control, value);
    gained += DOUBLE_TAP_MS;
    if (!is_timed) {
      act();
      await painted();
      return 0;
    }
    await wait(17 * Math.random()); // Anywhere between two frames.
    let end, quietPolls = 0;
    const changed = () => {
      end = painted().finally(() => console.timeStamp("painted"));
      quietPolls = 0;
    };
    // The timer changes by itself, and the guards against stray taps cannot be seen.
    const counts = ({ addedNodes, removedNodes }) => {
      const node = addedNodes[0] ?? removedNodes[0];
      return node?.id !== "timer" && node?.className !== "tap-guard";
    };
    const observer = new MutationObserver((changes) => changes.some(counts) && changed());
    for (const id of ["app", "dialog"]) {
      const all = { subtree: true, childList: true, characterData: true, attributes: true };
      observer.observe(document.getElementById(id), all);
    }
    let isSaving = kind === "download";
    HTMLAnchorElement.prototype.click = () => { isSaving = false; changed() };
    console.timeStamp("step");
    const start = now();
    act();
    if (kind === "key" || kind === "paste") changed(); // Only the field itself may change.
    // Polls are counted, not time, so that a long task does not pass for a pause.
    while (quietPolls++ < QUIET_MS / POLL_MS || !end || isSaving || !shows(until)) {
      if (now() - start > GIVE_UP_MS) throw new Error(`Nothing came of ${name}. ${until}`);
      await wait(POLL_MS);
    }
    observer.disconnect();
    return (await end) - start;
  };
}
