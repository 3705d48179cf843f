"""localStorage and sessionStorage."""

from functools import cached_property
from itertools import count, takewhile
from typing import Any

import js
from pyodide.ffi import JsException

from cluegiver.storage.store import StorageError, StorageFull

# All of a user's GitHub Pages sites share one origin, and so one storage.
PREFIX = "cluegiver:"


def storage_error(error: JsException) -> StorageError:
    return StorageFull() if "QuotaExceeded" in f"{error.name} {error}" else StorageError()


class WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name

    @cached_property
    def _js_storage(self) -> Any:
        # Where storage is blocked, even looking it up throws; some web views give null.
        area = getattr(js, self._name, None)
        if not hasattr(area, "getItem"):
            raise StorageError
        return area

    def _call(self, method: str, *arguments: str | int) -> Any:
        try:
            return getattr(self._js_storage, method)(*arguments)
        except JsException as error:
            raise storage_error(error) from error

    def get(self, key: str) -> str | None:
        text = self._call("getItem", PREFIX + key)
        # A missing key is JavaScript's null, which is not None.
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        self._call("setItem", PREFIX + key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", PREFIX + key)

    def keys(self) -> list[str]:
        keys = takewhile(lambda key: isinstance(key, str), (self._call("key", n) for n in count()))
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
