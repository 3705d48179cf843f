"""What goes into the reader, what comes out, and how much it takes."""

from typing import Literal, NamedTuple

from cluegiver.cards.card import Card
from cluegiver.text import _, number

MAX_BYTES = 10 * 2**20
MAX_CARDS = 50_000
MAX_FORBIDDEN = 12
MAX_LENGTH = 100
MAX_COLUMNS = 64
MAX_HEIGHT = MAX_FORBIDDEN + 2  # Lines of a card that has a word on each, and a label.
USUAL_WORDS = 7  # Few cards have more, the guess word included.

Direction = Literal["rows", "columns"]


class Refusal(Exception):
    """Its text is a whole sentence that names the cause."""


class Options(NamedTuple):
    """Corrections to what the reader infers. Columns count from 0."""

    encoding: str | None = None
    header: bool | None = None
    direction: Direction | None = None
    word_column: int | None = None
    forbidden_columns: tuple[int, ...] | None = None


class Note(NamedTuple):
    """Something that was skipped or changed."""

    place: str
    text: str

    def __str__(self) -> str:
        # Translators: a place such as Line 3, and a sentence about it.
        return _("{place}: {note}", place=self.place[:1].upper() + self.place[1:], note=self.text)


class Reading(NamedTuple):
    cards: tuple[Card, ...]
    notes: tuple[Note, ...]
    doubts: tuple[str, ...]
    options: Options
    columns: tuple[str, ...]
    title: str
    plain_list: bool = False  # No card has forbidden words.


def cap(rows: float) -> None:
    """The one limit on rows. A source that can count them early says so early."""
    if rows > MAX_CARDS:
        most = number(MAX_CARDS)
        raise Refusal(_("This holds more than {n} cards. Split it into smaller decks.", n=most))


def shortened(text: str, length: int = 40) -> str:
    text = " ".join(text[: 4 * length].split()).encode(errors="replace").decode()
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"
