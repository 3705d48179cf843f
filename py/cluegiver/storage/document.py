"""`Document`: the key, format and migrations of one stored value."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import Generic, NamedTuple

from cluegiver.storage.codec import Codec, T
from cluegiver.storage.json_fields import (
    Damaged,
    Fields,
    TooNew,
    as_dict,
    as_int,
    load_json,
    to_json,
)

# Takes the fields of one version to those of the next.
Migration = Callable[[Fields], Fields]


def upgraded(fields: Fields, migrations: tuple[Migration, ...]) -> Fields:
    """Migrates the fields of any earlier version to the current one. Raises `ValueError`."""
    version = as_int(fields.get("format"), low=1)
    if version > len(migrations) + 1:
        raise TooNew("written by a newer version")
    try:
        for migrate in migrations[version - 1 :]:
            fields = migrate(fields)
    except (LookupError, TypeError) as error:
        raise Damaged("not of the version that it claims") from error
    return fields


def unchanged(fields: Fields) -> Fields:
    """The migration to a version that only allows more than the last one did."""
    return fields


def numbered_names(name: str, separator: str) -> Iterator[str]:
    """The name, and then the name with 2, 3 and so on after it."""
    yield name
    yield from (f"{name}{separator}{suffix}" for suffix in count(2))


def read_fields(text: str, migrations: tuple[Migration, ...] = ()) -> Fields:
    return upgraded(as_dict(load_json(text)), migrations)


def write_fields(fields: Fields, migrations: tuple[Migration, ...] = ()) -> str:
    return to_json({"format": len(migrations) + 1, **fields})


class Document(NamedTuple, Generic[T]):
    key: str
    # Its name in the restore dialog and in notices, to be translated.
    title: str
    # Its value while it is missing or cannot be read.
    empty: T
    # It dumps an object, or the whole text if it is written often and caches its encoding.
    codec: Codec[T]
    migrations: tuple[Migration, ...] = ()
    # Describes its size for the restore dialog, such as the number of players.
    amount: Callable[[T], str] | None = None
    # Joins the device's value and a backup's. Without it the backup's replaces the device's.
    merge: Callable[[T, T], T] | None = None
    # The key of a document whose older versions held this one, and how to take it from there.
    moved_from: tuple[str, Callable[[Fields], T | None]] | None = None
    # Returns the readable part of a damaged text. Raises `ValueError` if there is none.
    recover: Callable[[str], T] | None = None

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def read(self, text: str) -> T:
        """Raises `ValueError`."""
        return self.codec.load(read_fields(text, self.migrations))

    def write(self, value: T) -> str:
        dumped = self.codec.dump(value)
        return dumped if isinstance(dumped, str) else write_fields(dumped, self.migrations)

    def text_from_old_key(self, get: Callable[[str], str | None]) -> str | None:
        """Returns this document's text from `moved_from`, unless it is already stored itself."""
        if self.moved_from and get(self.key) is None:
            key, take = self.moved_from
            with suppress(ValueError):  # The other document reports its own damage.
                if (value := take(as_dict(load_json(get(key) or "")))) is not None:
                    return self.write(value)
        return None
