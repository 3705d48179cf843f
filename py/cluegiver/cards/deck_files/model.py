"""What goes into the reader and what comes out."""

from typing import Literal, NamedTuple

from cluegiver.cards.card import Card


class Refusal(Exception):
    """Its text is a whole sentence that names the cause."""


class Options(NamedTuple):
    """Corrections to what the reader infers. Columns count from 0."""

    encoding: str | None = None
    header: bool | None = None
    direction: Literal["rows", "columns"] | None = None
    word_column: int | None = None
    forbidden_columns: tuple[int, ...] | None = None


class Note(NamedTuple):
    """Something that was skipped or changed."""

    place: str
    text: str

    def __str__(self) -> str:
        return f"{self.place[:1].upper()}{self.place[1:]}: {self.text}"


class Reading(NamedTuple):
    cards: tuple[Card, ...]
    notes: tuple[Note, ...]
    doubts: tuple[str, ...]
    options: Options
    columns: tuple[str, ...]
    title: str


def quoted(text: str, length: int = 40) -> str:
    return f"“{shortened(text, length)}”"


def shortened(text: str, length: int) -> str:
    text = " ".join(text[: 4 * length].split()).encode(errors="replace").decode()
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"


def skipped(place: str, text: str, reason: str) -> Note:
    return Note(place, f"{quoted(text)} {reason}, so it was skipped.")
