"""How much memory a page holds."""

from playwright.sync_api import Page

# An init script. Pyodide asks its memory for a buffer at the start and whenever it grows.
WATCH_MEMORY = """{
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
  Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
    get() {
      const buffer = get.call(this);
      window.wasmBytes = Math.max(window.wasmBytes ?? 0, buffer.byteLength);
      return buffer;
    },
  });
}"""


def memory(page: Page) -> int:
    """Bytes in Python's WebAssembly memory, which grows in steps, and in the JavaScript heap."""
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    return int(page.evaluate("wasmBytes") + session.send("Runtime.getHeapUsage")["usedSize"])
