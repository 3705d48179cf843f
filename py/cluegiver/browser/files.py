"""Saves files from the page, and reads those that the user chooses."""

from typing import Any

import js
from pyodide.ffi import JsException

from cluegiver.browser import hardware
from cluegiver.browser.interop import as_js, call_later
from cluegiver.text import _
from cluegiver.ui.kit.device import FileError

# Safari reads the address some time after the tap.
KEEP_URL_MS = 60_000


async def download(name: str, media_type: str, data: bytes) -> None:
    file = js.File.new(as_js([data]), name, as_js({"type": media_type}))
    if hardware.is_installed_from_safari():
        if await _open_share_sheet(file):
            return
        # From an app on an iPad's Home Screen, a download can open with no way back.
        if hardware.is_ipad_or_iphone():
            raise FileError(_("The file was not saved. Please try again."))
    _download_by_link(file)


async def share(name: str, media_type: str, data: bytes) -> None:
    """Through the system's share sheet, or as a download where there is none."""
    if not await _open_share_sheet(js.File.new(as_js([data]), name, as_js({"type": media_type}))):
        await download(name, media_type, data)


async def _open_share_sheet(file: Any) -> bool:
    """Returns whether the share sheet opened. Closing it without sharing is the user's choice."""
    try:
        await js.navigator.share(as_js({"files": [file]}))
    except AttributeError:
        return False
    except JsException as error:
        return bool(error.name == "AbortError")
    return True


def _download_by_link(file: Any) -> None:
    url = js.URL.createObjectURL(file)
    link = js.document.createElement("a")
    link.href, link.download = url, file.name
    link.click()
    call_later(KEEP_URL_MS, lambda: js.URL.revokeObjectURL(url))


class BrowserFile:
    def __init__(self, file: Any) -> None:
        self._file = file
        self.name = str(file.name)

    async def read(self, limit_mb: int) -> bytes:
        if self._file.size > limit_mb * 2**20:
            raise FileError(_("That file is too big. The limit is {limit} MB.", limit=limit_mb))
        try:
            data: bytes = (await self._file.arrayBuffer()).to_bytes()
        except JsException as error:
            raise FileError(_("We couldn’t open that file.")) from error
        return data
