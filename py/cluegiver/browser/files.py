"""Files into and out of the page."""

from typing import Any

import js
from pyodide.ffi import JsException

from cluegiver.browser.bridge import later, plain
from cluegiver.text import _
from cluegiver.ui.kit.device import FileError

# Safari reads the address some time after the tap.
KEEP_URL_MS = 60_000


def download(name: str, media_type: str, data: bytes) -> None:
    file = js.File.new(plain([data]), name, plain({"type": media_type}))
    # From an app on the Home Screen, a download can open with no way back.
    if getattr(js.navigator, "standalone", False):
        js.navigator.share(plain({"files": [file]})).catch(lambda _cancelled: None)
        return
    url = js.URL.createObjectURL(file)
    link = js.document.createElement("a")
    link.href, link.download = url, name
    link.click()
    later(KEEP_URL_MS, lambda: js.URL.revokeObjectURL(url))


class BrowserFile:
    def __init__(self, file: Any) -> None:
        self._file = file
        self.name = str(file.name)

    async def read(self, limit_mb: int) -> bytes:
        if self._file.size > limit_mb * 2**20:
            raise FileError(_("That file is too large: the limit is {limit} MB.", limit=limit_mb))
        try:
            data: bytes = (await self._file.arrayBuffer()).to_bytes()
        except JsException as error:
            raise FileError(_("That file could not be read.")) from error
        return data
