"""Named documents in the device's storage. Play goes on whatever the storage does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol, TypeVar

from cluegiver.play.shapes import Document, dump_document, load_document

KEPT = "kept:"

_T = TypeVar("_T")


class StorageError(Exception):
    """The device would not read or write."""


class StorageFull(StorageError):
    """There is no room for the write. The old value stays."""


class Storage(Protocol):
    """Text by key. Every method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Store:
    """Holds in memory what the storage refuses, and never overwrites what it could not read."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str | None] = {}
        self._to_keep: dict[str, str] = {}
        self.closed = False
        self.failure: StorageError | None = None
        self.unreadable: dict[str, ValueError] = {}

    def close(self) -> None:
        """Write nothing from now on."""
        self.closed = True
        self.failure = None

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return self._storage.get(key)
        except StorageError as error:
            self.failure = error
            return None

    def put(self, key: str, text: str | None) -> None:
        """Write, or remove with None. Writes that failed earlier are tried again."""
        if self.closed:
            return
        self._unsaved[key] = text
        self.unreadable.pop(key, None)
        self._flush_all()

    def is_unsaved(self, key: str) -> bool:
        return key in self._unsaved

    def try_put(self, key: str, text: str) -> bool:
        """Write, or change nothing, not even in memory. Say which."""
        try:
            self._storage.set(key, text)
        except StorageError:
            return False
        self._unsaved.pop(key, None)
        self._flush_all()
        return True

    def everything(self) -> dict[str, str]:
        keys = list(self._unsaved)
        with suppress(StorageError):
            keys += self._storage.names()
        return {key: text for key in sorted(keys) if (text := self.get(key)) is not None}

    @contextmanager
    def replacing(self, texts: dict[str, str]) -> Iterator[None]:
        """Write all of these, or none if this or the block raises `StorageError`."""
        written: list[tuple[str, str | None]] = []
        try:
            for key, text in texts.items():
                self._keep_aside(key)
                before = self._storage.get(key)
                if before is None or not key.startswith(KEPT):
                    self._storage.set(key, text)
                    written.append((key, before))
            yield
        except StorageError:
            for key, before in reversed(written):
                self._set(key, before)
            raise
        for key in texts:
            self._unsaved.pop(key, None)
            self.unreadable.pop(key, None)

    def _flush_all(self) -> None:
        self.failure = None
        for unsaved in list(self._unsaved):
            try:
                self._keep_aside(unsaved)
                self._set(unsaved, self._unsaved[unsaved])
                del self._unsaved[unsaved]
            except StorageError as error:
                self.failure = error

    def read(self, key: str, decode: Callable[[Document], _T]) -> _T | None:
        """The decoded document, or None if it is missing or cannot be read."""
        text = self.get(key)
        if text is None:
            return None
        try:
            return decode(load_document(text))
        except ValueError as error:
            self.unreadable[key] = error
            self.keep(key, text)
            return None

    def write(self, key: str, document: Document) -> None:
        self.put(key, dump_document(document))

    def keep(self, key: str, text: str) -> None:
        """Have `text` copied aside before anything replaces it."""
        self._to_keep[key] = text

    def _keep_aside(self, key: str) -> None:
        if key in self._to_keep:
            number = 1
            while self._storage.get(f"{KEPT}{key}:{number}") not in (None, self._to_keep[key]):
                number += 1
            self._storage.set(f"{KEPT}{key}:{number}", self._to_keep[key])
            del self._to_keep[key]

    def _set(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.remove(key)
        else:
            self._storage.set(key, text)
