"""How much the reader takes."""

from cluegiver.cards.deck_files.model import Refusal
from cluegiver.cards.json_depth import MAX_DEPTH

MAX_BYTES = 10 * 2**20
MAX_UNPACKED = 100 * 2**20
MAX_CARDS = 50_000
MAX_FORBIDDEN = 12
MAX_LENGTH = 100
MAX_COLUMNS = 64
# Titles and headers are not told from cards until the rows are read.
MAX_ROWS = MAX_CARDS + 1000


class OverLimit(Refusal):
    """Stops the whole reading, where another refusal may leave out one sheet."""


def too_many_cards() -> OverLimit:
    return OverLimit(f"This holds more than {MAX_CARDS:,} cards. Split it into smaller decks.")


def too_nested() -> OverLimit:
    return OverLimit(f"This nests more than {MAX_DEPTH} levels deep, which no deck does.")


def check_lines(count: int) -> None:
    """Refuse more lines than the largest deck has with one word on each."""
    if count > MAX_CARDS * (MAX_FORBIDDEN + 2):
        raise too_many_cards()
