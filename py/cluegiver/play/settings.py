"""The switches on the Settings screen."""

from typing import NamedTuple

from cluegiver.play.shapes import Document, as_bool

KEY = "settings"


class Settings(NamedTuple):
    sound: bool = True


def dump_settings(settings: Settings) -> Document:
    return {"sound": settings.sound}


def load_settings(document: Document) -> Settings:
    return Settings(sound=as_bool(document.get("sound")))
