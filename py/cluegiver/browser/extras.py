"""Loads the second bundle: the referee, the deck tools and the libraries that only they need."""

import asyncio
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

import js
from pyodide.ffi import JsException

from cluegiver.ui.device import FetchError

ARCHIVE = Path("/extras.zip")
_loading = asyncio.Lock()


class ExtrasFinder:
    """`sys.path` would not do: the bundle adds to packages that are in other zips."""

    @staticmethod
    def find_spec(name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        package = name.split(".")[:-1]
        return PathFinder.find_spec(name, [str(ARCHIVE.joinpath(*package))])


async def load_extras() -> None:
    """Fetches once, however many ask. After a `FetchError` the next call tries again."""
    async with _loading:
        if ExtrasFinder not in sys.meta_path:
            mount(await _fetch(js.cluegiver.extras))


def mount(bundle: bytes) -> None:
    ARCHIVE.write_bytes(bundle)
    sys.meta_path.append(ExtrasFinder)


async def _fetch(path: str) -> bytes:
    try:
        response = await js.fetch(path)
        bundle: bytes = (await response.arrayBuffer()).to_bytes()
    except JsException as error:
        raise FetchError(path) from error
    # A host or a Wi-Fi sign-in may answer with a page of its own, and call that a success.
    if not response.ok or not bundle.startswith(b"PK"):
        raise FetchError(path)
    return bundle
