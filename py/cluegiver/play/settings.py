"""The switches on the Settings screen."""

from typing import NamedTuple

from cluegiver.play.shapes import Document, as_bool

KEY = "settings"


class Settings(NamedTuple):
    sound: bool = True
    install_hint: bool = True


def dump_settings(settings: Settings) -> Document:
    return {"sound": settings.sound, "install-hint": settings.install_hint}


def load_settings(document: Document) -> Settings:
    return Settings(as_bool(document.get("sound")), as_bool(document.get("install-hint")))
