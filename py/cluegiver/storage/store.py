"""Reading and writing documents in the device's storage. A storage failure never stops a game."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any, NamedTuple, Protocol

from cluegiver.storage.codec import T
from cluegiver.storage.document import Document

KEPT_PREFIX = "kept:"


class StorageError(Exception):
    """The device would not read or write."""


class StorageFull(StorageError):
    """There is no space for the write. The old value is unchanged."""


class Storage(Protocol):
    """Text by key. Every method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Damage(NamedTuple):
    title: str
    error: ValueError
    # Whether a part of it could still be read.
    recovered: bool


class Store:
    """Keeps failed writes in memory, and copies unreadable data aside before overwriting it."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str | None] = {}
        self._unreadable: dict[str, str] = {}
        self._values: dict[str, Any] = {}
        self.closed = False
        self.failure: StorageError | None = None
        # What could not be read, by key, until the players have been told.
        self.damage: dict[str, Damage] = {}

    def close(self) -> None:
        """Write nothing from now on."""
        self.closed = True
        self.failure = None

    def read(self, document: Document[T]) -> T:
        """The document's value, which is parsed only the first time."""
        if document.key not in self._values:
            return self.read_again(document)
        value: T = self._values[document.key]
        return value

    def read_again(self, document: Document[T]) -> T:
        """Parses the stored text afresh, for a value that is changed in place."""
        if moved := document.text_from_old_key(self.get):
            self.put(document.key, moved)
        text = self.get(document.key)
        value = document.empty if text is None else self.parse(document, text)
        self._values[document.key] = value
        return value

    def parse(self, document: Document[T], text: str) -> T:
        """For damaged text, keeps a copy, notes the damage and returns what can be recovered."""
        try:
            return document.read(text)
        except ValueError as error:
            value = document.empty
            with suppress(ValueError):
                value = document.recover(text) if document.recover else value
            self._unreadable[document.key] = text
            self.damage[document.key] = Damage(document.title, error, value is not document.empty)
            return value

    def cache_parsed(self, document: Document[T], text: str, value: T) -> None:
        """Spares `read` the parsing of this text, unless it has been replaced meanwhile."""
        if self.get(document.key) == text:
            self._values.setdefault(document.key, value)

    def write(self, document: Document[T], value: T) -> None:
        self.read(document)  # So that what is there is kept, if it cannot be read.
        self.put(document.key, document.write(value))
        self._values[document.key] = value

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
        self._values.pop(key, None)
        self._flush_all()

    def ran_out_of_space_for(self, key: str) -> bool:
        return isinstance(self.failure, StorageFull) and key in self._unsaved

    def everything(self) -> dict[str, str]:
        keys, kept = list(self._unsaved), {}
        with suppress(StorageError):
            keys += self._storage.keys()
            # Unreadable texts that there was no space to copy, and that an unsaved write hides.
            waiting = self._unreadable.keys() & self._unsaved.keys()
            kept = {self._key_for_kept_copy(key): self._unreadable[key] for key in waiting}
        return kept | {key: text for key in sorted(keys) if (text := self.get(key)) is not None}

    @contextmanager
    def write_all_or_none(self, texts: dict[str, str]) -> Iterator[None]:
        """Write all of these, or none if this or the block raises `StorageError`."""
        written: list[tuple[str, str | None]] = []
        try:
            for key, text in texts.items():
                self._keep_aside(key)
                before = self._storage.get(key)
                self._storage.set(key, text)
                written.append((key, before))
            yield
        except StorageError:
            for key, before in reversed(written):
                self._set(key, before)
            raise
        for key in texts:
            self._unsaved.pop(key, None)
            self._values.pop(key, None)

    def _flush_all(self) -> None:
        self.failure = None
        # Removals first, since they free space.
        for unsaved in sorted(self._unsaved, key=lambda key: self._unsaved[key] is not None):
            try:
                self._keep_aside(unsaved)
                self._set(unsaved, self._unsaved[unsaved])
                del self._unsaved[unsaved]
            except StorageError as error:
                self.failure = error

    def _key_for_kept_copy(self, key: str) -> str:
        places = (f"{KEPT_PREFIX}{key}:{number}" for number in count(1))
        return next(at for at in places if self._storage.get(at) in (None, self._unreadable[key]))

    def _keep_aside(self, key: str) -> None:
        if key in self._unreadable:
            self._storage.set(self._key_for_kept_copy(key), self._unreadable[key])
            del self._unreadable[key]

    def _set(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.remove(key)
        else:
            self._storage.set(key, text)
