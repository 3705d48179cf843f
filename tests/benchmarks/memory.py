"""How much memory a page holds, through the DevTools protocol."""

from playwright.sync_api import Page


def memory(page: Page) -> int:
    """Bytes in Python's WebAssembly memory, which never shrinks, and in the JavaScript heap."""
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    kind = session.send("Runtime.evaluate", {"expression": "WebAssembly.Memory.prototype"})
    found = session.send("Runtime.queryObjects", {"prototypeObjectId": kind["result"]["objectId"]})
    largest = "function () { return Math.max(...this.map((each) => each.buffer.byteLength)) }"
    wasm = session.send(
        "Runtime.callFunctionOn",
        {"objectId": found["objects"]["objectId"], "functionDeclaration": largest},
    )
    heap = session.send("Runtime.getHeapUsage")
    session.detach()
    return int(wasm["result"]["value"] + heap["usedSize"])
