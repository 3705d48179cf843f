"""How much the reader takes."""

from cluegiver.cards.deck_files.model import Refusal

MAX_BYTES = 10 * 2**20
MAX_UNPACKED = 100 * 2**20
MAX_CARDS = 50_000
MAX_FORBIDDEN = 12
MAX_LENGTH = 100


def too_many_cards() -> Refusal:
    return Refusal(f"This holds more than {MAX_CARDS:,} cards. Split it into smaller decks.")
