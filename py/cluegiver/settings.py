"""What is set on the Settings screen."""

from typing import NamedTuple

from cluegiver.storage.codec import BOOL, STR, between, optional, record
from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import Fields
from cluegiver.text import N_


class Settings(NamedTuple):
    sound: bool = True
    install_hint: bool = True
    # Empty until one is chosen. Until then the browser's language is used.
    language: str = ""
    # In percent.
    text_size: int = 100
    # None until it is switched on or off.
    adult_decks: bool | None = None


# The start-up script reads the language and the text size too, for the first paint.
_SETTINGS = record(
    Settings,
    {
        "sound": BOOL,
        "install-hint": BOOL,
        "language": STR,
        "text-size": between(50, 200),
        "adult-decks": optional(BOOL),
    },
)


def _add_language_size_and_adult_decks(fields: Fields) -> Fields:
    return fields | {"language": "", "text-size": 100, "adult-decks": True}


def _forget_the_adult_default(fields: Fields) -> Fields:
    """Version 2 stored After dark as on without asking, so only off was surely a choice."""
    return fields | {"adult-decks": False if fields["adult-decks"] is False else None}


SETTINGS = Document(
    "settings",
    N_("Settings"),
    Settings(),
    _SETTINGS,
    (_add_language_size_and_adult_decks, _forget_the_adult_default),
)
