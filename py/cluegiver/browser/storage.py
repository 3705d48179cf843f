"""localStorage and sessionStorage."""

from collections.abc import Iterator
from contextlib import contextmanager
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

    @contextmanager
    def _area(self) -> Iterator[Any]:
        try:
            # Where storage is blocked, even looking it up throws; some web views give null.
            area = getattr(js, self._name, None)
            if not hasattr(area, "getItem"):
                raise StorageError
            yield area
        except JsException as error:
            raise storage_error(error) from error

    def get(self, key: str) -> str | None:
        with self._area() as area:
            text = area.getItem(PREFIX + key)
        # A missing key is JavaScript's null, which is not None.
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with self._area() as area:
            area.setItem(PREFIX + key, text)

    def remove(self, key: str) -> None:
        with self._area() as area:
            area.removeItem(PREFIX + key)

    def names(self) -> list[str]:
        with self._area() as area:
            keys = [area.key(index) for index in range(area.length)]
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
