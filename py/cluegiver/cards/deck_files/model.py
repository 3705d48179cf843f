"""The reader's options, results and limits."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cluegiver.cards.card import Card
from cluegiver.text import _, number

MEGABYTE = 2**20
MAX_BYTES = 10 * MEGABYTE
MAX_CARDS = 50_000
MAX_FORBIDDEN = 12
MAX_LENGTH = 100
MAX_MEANING = 400
MAX_COLUMNS = 64
MAX_CARD_LINES = MAX_FORBIDDEN + 2  # With a line for the guess word and one for a label.

Direction = Literal["rows", "columns"]


class Refusal(Exception):
    """The source cannot be read as a deck. The message tells the player why."""


class Options(NamedTuple):
    """Corrections to what the reader infers. None leaves a choice to it. Columns count from 0."""

    encoding: str | None = None
    header: bool | None = None
    direction: Direction | None = None
    word_column: int | None = None
    forbidden_columns: tuple[int, ...] | None = None
    word_list: bool | None = None  # Every word is a card of its own.
    lines_per_card: int | None = None  # For a word on each line, with nothing between cards.


class Note(NamedTuple):
    """Something that was skipped or changed."""

    place: str
    text: str
    bare_word: str = ""  # Set if the note holds only while this card has no forbidden words.

    def __str__(self) -> str:
        # Translators: a place such as Line 3, and a sentence about it.
        return _("{place}: {note}", place=self.place[:1].upper() + self.place[1:], note=self.text)


class Reading(NamedTuple):
    """The cards in a source, and how they were found."""

    cards: tuple[Card, ...]
    notes: tuple[Note, ...]
    doubts: tuple[str, ...]  # Guesses that the player should check.
    options: Options  # Those that were used. None where the source has no such choice.
    columns: tuple[str, ...]  # A label for each.
    title: str
    plain_list: bool = False  # No card has forbidden words.
    from_export: bool = False  # Cluegiver wrote it, so a bare card was left bare on purpose.
    meaning_column: int | None = None

    def notes_for(self, cards: Iterable[Card]) -> list[Note]:
        """The notes that still hold once the cards have been filled in or edited."""
        bare = {card.word for card in cards if not card.forbidden}
        return [note for note in self.notes if not note.bare_word or note.bare_word in bare]


def check_card_count(count: float) -> None:
    if count > MAX_CARDS:
        most = number(MAX_CARDS)
        raise Refusal(_("This has more than {n} cards. Split it into smaller decks.", n=most))


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(_("This is too big. The limit is {n} MB.", n=limit // MEGABYTE))


def check_line_count(count: int, limit: int) -> None:
    if count > limit:
        most = number(limit)
        raise Refusal(_("This has more than {n} lines. Split it into smaller decks.", n=most))
