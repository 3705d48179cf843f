"""What is set on the Settings screen."""

from typing import NamedTuple

from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import Fields, as_bool, as_int, as_str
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


def _dump(settings: Settings) -> Fields:
    # The start-up script reads the language and the text size too, for the first paint.
    return {
        "sound": settings.sound,
        "install-hint": settings.install_hint,
        "language": settings.language,
        "text-size": settings.text_size,
        "adult-decks": settings.adult_decks,
    }


def _load(fields: Fields) -> Settings:
    return Settings(
        as_bool(fields.get("sound")),
        as_bool(fields.get("install-hint")),
        as_str(fields.get("language")),
        as_int(fields.get("text-size"), 50, 200),
        None if fields.get("adult-decks") is None else as_bool(fields["adult-decks"]),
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
    _load,
    _dump,
    (_add_language_size_and_adult_decks, _forget_the_adult_default),
)
