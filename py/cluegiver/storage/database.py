"""The device's database, for documents that are too large for its storage."""

from typing import Protocol


class Database(Protocol):
    """Text by key. Both methods may raise `StorageError`."""

    async def read(self, first: str, last: str) -> dict[str, str]:
        """The entries whose keys lie from `first` to `last`."""

    async def write(self, changes: dict[str, str | None]) -> None:
        """Make all of these changes or none. None removes a key."""


async def read_by_prefix(database: Database, prefix: str) -> dict[str, str]:
    return await database.read(prefix, prefix + "\uffff")
