"""Files into and out of the page."""

from typing import Any

import js
from pyodide.ffi import JsException

from cluegiver.browser.bridge import later, plain
from cluegiver.ui.device import FileError

# Safari reads the address some time after the tap.
KEEP_URL_MS = 60_000


def download(name: str, media_type: str, data: bytes) -> None:
    url = js.URL.createObjectURL(js.Blob.new(plain([data]), plain({"type": media_type})))
    link = js.document.createElement("a")
    link.href, link.download = url, name
    link.click()
    later(KEEP_URL_MS, lambda: js.URL.revokeObjectURL(url))


async def read(file: Any, limit_mb: int) -> tuple[str, bytes]:
    if file.size > limit_mb * 2**20:
        raise FileError(f"That file is too large: the limit is {limit_mb} MB.")
    try:
        return file.name, (await file.arrayBuffer()).to_bytes()
    except JsException as error:
        raise FileError("That file could not be read.") from error
