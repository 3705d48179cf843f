"""Bringing a backup onto a device that may hold things of its own."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum, auto
from itertools import count
from typing import Any, NamedTuple

from cluegiver.storage.backup import Backup
from cluegiver.storage.document import Document
from cluegiver.storage.own_decks import Database, deck_ids, dump_deck, load_deck
from cluegiver.storage.store import KEPT, Store
from cluegiver.text import _, number


class Effect(Enum):
    ADDED = auto()
    SAME = auto()
    MERGED = auto()
    BOTH_KEPT = auto()
    REPLACED = auto()


class Change(NamedTuple):
    """What restoring does to one document or deck. `here` is None where the device has none."""

    title: str
    in_file: str
    here: str | None
    effect: Effect
    writes: dict[str, str]


class Restoration(NamedTuple):
    documents: list[Change]
    decks: list[Change]
    kept: dict[str, str]

    async def carry_out(self, store: Store, database: Database) -> None:
        """All of it or none. Raises `StorageError`."""
        with store.replacing(self.kept | _writes(self.documents)):
            if decks := _writes(self.decks):
                await database.write({**decks})


def plan(
    backup: Backup, store: Store, documents: Iterable[Document[Any]], decks_here: dict[str, str]
) -> Restoration:
    changes = [
        _change(document, backup.stored[document.key], store)
        for document in documents
        if document.key in backup.stored
    ]
    kept = {
        next(free for free in _alternatives(key, ":") if store.get(free) in (None, text)): text
        for key, text in backup.stored.items()
        if key.startswith(KEPT)
    }
    return Restoration(changes, list(_deck_changes(backup.decks, decks_here)), kept)


def _writes(changes: list[Change]) -> dict[str, str]:
    return {key: text for change in changes for key, text in change.writes.items()}


def _alternatives(name: str, joint: str) -> Iterator[str]:
    yield name
    yield from (f"{name}{joint}{suffix}" for suffix in count(2))


def _change(document: Document[Any], text: str, store: Store) -> Change:
    def amount(value: object) -> str:
        return document.amount(value) if document.amount else ""

    # Reading also has the device's copy kept aside, if it is damaged or from a newer version.
    theirs, ours = document.read(text), store.read(document)
    if ours is document.empty:
        return Change(_(document.title), amount(theirs), None, Effect.ADDED, {document.key: text})
    effect, writes = Effect.REPLACED, {document.key: text}
    if document.merge:
        theirs_too = document.merge(ours, theirs)
        effect = Effect.SAME if theirs_too == ours else Effect.MERGED
        writes = {document.key: document.write(theirs_too)}
    elif document.write(ours) == document.write(theirs):
        effect = Effect.SAME
    return Change(_(document.title), amount(theirs), amount(ours), effect, writes)


def _deck_changes(in_file: dict[str, str], here: dict[str, str]) -> Iterator[Change]:
    ours, taken = {}, set(deck_ids(here))
    for deck_id in taken:
        with suppress(ValueError):
            ours[deck_id] = load_deck(deck_id, here)
    titles = {info.name for info, _cards in ours.values()}
    for deck_id in deck_ids(in_file):
        info, cards = load_deck(deck_id, in_file)
        size = number(info.size)
        # A deck that is kept beside another takes the next free id, where it is found again.
        same = {each for each, (_info, held) in ours.items() if held == cards}
        free = next(
            each for each in _alternatives(deck_id, "-") if each in same or each not in taken
        )
        if free in taken:
            yield Change(info.name, size, size, Effect.SAME, {})
        elif free == deck_id:
            yield Change(info.name, size, None, Effect.ADDED, dump_deck(info, cards))
        else:
            title = next(each for each in _alternatives(info.name, " ") if each not in titles)
            size_here = number(ours[deck_id][0].size) if deck_id in ours else None
            writes = dump_deck(info._replace(id=free, title=title), cards)
            yield Change(info.name, size, size_here, Effect.BOTH_KEPT, writes)
        taken.add(free)
