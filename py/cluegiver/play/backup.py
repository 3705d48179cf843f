"""Everything that is stored, as one file."""

from collections.abc import Callable
from typing import NamedTuple

from cluegiver.play import color_combo, history, roster, seen, settings, taboo
from cluegiver.play.own_decks import CARDS, INFO, Shelf, check_decks
from cluegiver.play.saves import check_save
from cluegiver.play.shapes import (
    Damaged,
    Document,
    TooNew,
    as_dict,
    as_int,
    as_str,
    dump_document,
    load_document,
)
from cluegiver.play.store import KEPT, Store
from cluegiver.play.summary import save_key

KIND = "cluegiver-backup"

_CHECKS: dict[str, Callable[[Document], object]] = {
    settings.KEY: settings.load_settings,
    roster.KEY: roster.load_roster,
    history.KEY: history.load_history,
    seen.SEEN_KEY: seen.load_seen,
    seen.HIDDEN_KEY: seen.load_hidden,
    taboo.CHOICES_KEY: taboo.load_choices,
    color_combo.CHOICES_KEY: color_combo.load_choices,
    save_key(taboo.TABOO.id): lambda save: check_save(taboo.TABOO, save),
    save_key(color_combo.COLOR_COMBO.id): lambda save: check_save(color_combo.COLOR_COMBO, save),
}


class BackupError(Exception):
    """A file cannot be restored. The message is for the players."""


class Backup(NamedTuple):
    made: int
    stored: dict[str, str]
    # The own decks, as they stand on the shelf.
    shelved: dict[str, str]


def back_up(store: Store, shelved: dict[str, str], now: int) -> Backup:
    """What cannot be read goes in as kept data, so that it does not spoil the whole file."""
    stored = {}
    for key, text in store.everything().items():
        try:
            _check(key, text)
            stored[key] = text
        except ValueError:
            stored[f"{KEPT}{key}:{now}"] = text
    whole: dict[str, str] = {}
    for key in shelved:
        if key.startswith(INFO):
            deck = {each: shelved.get(each, "") for each in (key, CARDS + key.removeprefix(INFO))}
            try:
                check_decks(deck)
                whole |= deck
            except ValueError:
                stored |= {f"{KEPT}{each}:{now}": text for each, text in deck.items()}
    return Backup(now, stored, whole)


def dump_backup(backup: Backup) -> str:
    return dump_document(
        {"kind": KIND, "made": backup.made, "stored": backup.stored, "decks": backup.shelved}
    )


def load_backup(data: bytes) -> Backup:
    """Read and check a whole file. Raises `BackupError`."""
    if KIND.encode() not in data:
        raise BackupError("That file is not a Cluegiver backup.")
    try:
        document = load_document(data.decode("utf-8-sig"))
        stored, shelved = (
            {key: as_str(text) for key, text in as_dict(document.get(part)).items()}
            for part in ("stored", "decks")
        )
        check_decks(shelved)
        for key, text in stored.items():
            _check(key, text)
        return Backup(as_int(document.get("made")), stored, shelved)
    except TooNew as error:
        message = "That backup comes from a newer version of Cluegiver. Update the app first."
        raise BackupError(message) from error
    except ValueError as error:
        raise BackupError("That backup is damaged or incomplete.") from error


async def restore(backup: Backup, store: Store, shelf: Shelf) -> None:
    """All of it or none. Raises `StorageError`."""
    with store.replacing(backup.stored):
        if backup.shelved:
            await shelf.write({**backup.shelved})


def _check(key: str, text: str) -> None:
    if key in _CHECKS:
        _CHECKS[key](load_document(text))
    elif not key.startswith(KEPT):
        raise Damaged("unknown key")
