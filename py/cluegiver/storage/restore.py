"""Restoring a backup on a device that may already have data."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Any, NamedTuple

from cluegiver.storage.backup import Backup
from cluegiver.storage.database import Database
from cluegiver.storage.document import Document, numbered_names
from cluegiver.storage.json_fields import to_json
from cluegiver.storage.store import KEPT_PREFIX, Store
from cluegiver.text import _


class RestoreEffect(Enum):
    ADDED = auto()
    SAME = auto()
    MERGED = auto()
    BOTH_KEPT = auto()
    REPLACED = auto()


class Change(NamedTuple):
    """What restoring does to one stored thing. `here` is None where the device has none."""

    title: str
    in_file: str
    here: str | None
    effect: RestoreEffect
    writes: dict[str, str]
    # A database entry's id in the file and on the device, for the documents that refer to it.
    ids: tuple[str, str] = ("", "")


class RestorePlan(NamedTuple):
    documents: list[Change]
    database: list[Change]
    kept: dict[str, str]

    async def apply(self, store: Store, database: Database) -> None:
        """Writes every change, or none if one fails. Raises `StorageError`."""
        with store.write_all_or_none(self.kept | _all_writes(self.documents)):
            if entries := _all_writes(self.database):
                await database.write({**entries})


def plan_restore(
    backup: Backup, store: Store, documents: Iterable[Document[Any]], database: list[Change]
) -> RestorePlan:
    """`database` is what will be done with the backup's database entries."""

    def with_new_ids(text: str) -> str:
        # Ids are long and random, so no other text is taken for one.
        for old, new in (change.ids for change in database):
            text = text.replace(to_json(old), to_json(new))
        return text

    changes = [
        _plan_change(document, with_new_ids(backup.stored[document.key]), store)
        for document in documents
        if document.key in backup.stored
    ]
    kept = {
        next(free for free in numbered_names(key, ":") if store.get(free) in (None, text)): text
        for key, text in backup.stored.items()
        if key.startswith(KEPT_PREFIX)
    }
    return RestorePlan(changes, database, kept)


def _all_writes(changes: list[Change]) -> dict[str, str]:
    return {key: text for change in changes for key, text in change.writes.items()}


def _plan_change(document: Document[Any], text: str, store: Store) -> Change:
    def amount(value: object) -> str:
        return document.amount(value) if document.amount else ""

    # Reading also marks the device's copy to be kept, if it is damaged or from a newer version.
    theirs, ours = document.read(text), store.read(document)
    if ours is document.empty:
        return Change(
            _(document.title), amount(theirs), None, RestoreEffect.ADDED, {document.key: text}
        )
    effect, writes = RestoreEffect.REPLACED, {document.key: text}
    if document.merge:
        merged = document.merge(ours, theirs)
        effect = RestoreEffect.SAME if merged == ours else RestoreEffect.MERGED
        writes = {document.key: document.write(merged)}
    elif document.write(ours) == document.write(theirs):
        effect = RestoreEffect.SAME
    return Change(_(document.title), amount(theirs), amount(ours), effect, writes)
