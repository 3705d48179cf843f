"""Writing and reading a backup: one file with everything that is stored."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cluegiver.storage.document import Document, read_fields, write_fields
from cluegiver.storage.json_fields import TooNew, as_dict, as_int, as_str
from cluegiver.storage.store import KEPT_PREFIX, Store
from cluegiver.text import _

KIND = "cluegiver-backup"
MAX_BACKUP_MB = 100


class BackupError(Exception):
    """A backup cannot be made or restored. The message is for the players."""


class Backup(NamedTuple):
    made: int
    stored: dict[str, str]
    database: dict[str, str]


# Takes the database's entries, and gives the error of each one that cannot be read.
FindErrors = Callable[[dict[str, str]], dict[str, ValueError]]


def back_up(
    store: Store,
    documents: Sequence[Document[Any]],
    database: dict[str, str],
    find_errors: FindErrors,
    now: int,
) -> Backup:
    """Unreadable entries go under `kept:` keys, so that they do not invalidate the whole file."""
    stored = store.everything()
    errors = _document_errors(stored, documents) | find_errors(database)
    kept = {f"{KEPT_PREFIX}{key}:{now}": (stored | database)[key] for key in errors}

    def readable(entries: dict[str, str]) -> dict[str, str]:
        return {key: text for key, text in entries.items() if key not in errors}

    return Backup(now, readable(stored) | kept, readable(database))


def dump_backup(backup: Backup) -> bytes:
    """Raises `BackupError` for a file that would be too large to restore."""
    fields = {"kind": KIND, "made": backup.made, "stored": backup.stored, "decks": backup.database}
    data = write_fields(fields).encode(errors="backslashreplace")
    if len(data) > MAX_BACKUP_MB * 2**20:
        raise BackupError(
            _(
                "No backup was saved, because it would be over {limit} MB. Save your largest "
                "decks as files, delete them here, and try again.",
                limit=MAX_BACKUP_MB,
            )
        )
    return data


def load_backup(data: bytes, documents: Sequence[Document[Any]], find_errors: FindErrors) -> Backup:
    """Read and check a whole file. Raises `BackupError`."""
    if KIND.encode() not in data:
        raise BackupError(_("That file is not a Cluegiver backup."))
    try:
        fields = read_fields(data.decode("utf-8-sig"))
        stored, database = (
            {key: as_str(text) for key, text in as_dict(fields.get(part)).items()}
            for part in ("stored", "decks")
        )
        for document in documents:
            if moved := document.text_from_old_key(stored.get):
                stored[document.key] = moved
        for error in (_document_errors(stored, documents) | find_errors(database)).values():
            raise error
        return Backup(as_int(fields.get("made")), stored, database)
    except TooNew as error:
        message = _("That backup comes from a newer version of Cluegiver. Update the app first.")
        raise BackupError(message) from error
    except ValueError as error:
        raise BackupError(_("That backup is damaged or incomplete.")) from error


def _document_errors(
    stored: dict[str, str], documents: Sequence[Document[Any]]
) -> dict[str, ValueError]:
    known = {document.key: document for document in documents}
    errors: dict[str, ValueError] = {}
    for key, text in stored.items():
        try:
            if key in known:
                known[key].read(text)
            elif not key.startswith(KEPT_PREFIX):
                errors[key] = TooNew("a document that this release does not have")
        except ValueError as error:
            errors[key] = error
    return errors
