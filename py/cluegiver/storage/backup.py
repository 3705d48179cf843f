"""Everything that is stored, as one file."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from cluegiver.storage.document import Document, read_fields, write_fields
from cluegiver.storage.own_decks import CARDS, INFO, deck_ids, load_deck
from cluegiver.storage.shapes import TooNew, as_dict, as_int, as_str
from cluegiver.storage.store import KEPT, Store
from cluegiver.text import _

KIND = "cluegiver-backup"


class BackupError(Exception):
    """A file cannot be restored. The message is for the players."""


class Backup(NamedTuple):
    made: int
    stored: dict[str, str]
    # The own decks, as they stand in the database.
    decks: dict[str, str]


def back_up(
    store: Store, documents: Iterable[Document[Any]], decks: dict[str, str], now: int
) -> Backup:
    """What cannot be read goes in as kept data, so that it does not spoil the whole file."""
    known = {document.key: document for document in documents}
    stored = {}
    for key, text in store.everything().items():
        readable = key.startswith(KEPT) or (key in known and _reads(known[key], text))
        stored[key if readable else f"{KEPT}{key}:{now}"] = text
    whole: dict[str, str] = {}
    for deck_id in deck_ids(decks):
        entries = {key: decks[key] for key in (INFO + deck_id, CARDS + deck_id) if key in decks}
        try:
            load_deck(deck_id, entries)
            whole |= entries
        except ValueError:
            stored |= {f"{KEPT}{key}:{now}": text for key, text in entries.items()}
    return Backup(now, stored, whole)


def dump_backup(backup: Backup) -> str:
    return write_fields(
        {"kind": KIND, "made": backup.made, "stored": backup.stored, "decks": backup.decks}
    )


def load_backup(data: bytes, documents: Iterable[Document[Any]]) -> Backup:
    """Read and check a whole file. Raises `BackupError`."""
    if KIND.encode() not in data:
        raise BackupError(_("That file is not a Cluegiver backup."))
    known = {document.key: document for document in documents}
    try:
        fields = read_fields(data.decode("utf-8-sig"))
        stored, decks = (
            {key: as_str(text) for key, text in as_dict(fields.get(part)).items()}
            for part in ("stored", "decks")
        )
        for deck_id in deck_ids(decks):
            load_deck(deck_id, decks)
        for key, document in known.items():
            if moved := document.from_old_place(stored.get):
                stored[key] = moved
        for key, text in stored.items():
            if key in known:
                known[key].read(text)
            elif not key.startswith(KEPT):
                raise TooNew("holds a document that this release does not have")
        return Backup(as_int(fields.get("made")), stored, decks)
    except TooNew as error:
        message = _("That backup comes from a newer version of Cluegiver. Update the app first.")
        raise BackupError(message) from error
    except ValueError as error:
        raise BackupError(_("That backup is damaged or incomplete.")) from error


def _reads(document: Document[Any], text: str) -> bool:
    try:
        document.read(text)
    except ValueError:
        return False
    return True
