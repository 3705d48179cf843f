"""The words that guests add to a game, one person after another."""

import re
from collections.abc import Sequence
from contextlib import suppress

from cluegiver.cards.card import Card
from cluegiver.cards.headword import twin_key
from cluegiver.cards.typed import shortened, tidy
from cluegiver.library.library import Library
from cluegiver.site import FetchError
from cluegiver.storage.store import StorageError
from cluegiver.text import _, number

MAX_WORDS = 2000
MAX_LENGTH = 100

# Not the comma of a number such as 1,000.
_COMMA = re.compile(r"[;，、،]|,(?!(?<=\d,)\d)")


class WordsError(Exception):
    """The words were not taken. The message is for the players."""


def parse_words(text: str, room: int) -> list[str]:
    """Splits at lines or commas into at most `room` words. Raises `WordsError`."""
    too_many = _("You can add up to {limit} words.", limit=number(MAX_WORDS))
    if len(text) > MAX_WORDS * MAX_LENGTH:
        raise WordsError(too_many)
    lines = [line for line in text.splitlines() if line.strip()]
    words: list[str] = []
    for line in lines:
        parts = _COMMA.split(line)
        # Among other lines, one with a single comma is a phrase such as "Hello, Dolly".
        is_list = len(lines) == 1 or len(parts) > 2
        words += filter(None, map(tidy, parts if is_list else [line]))
    if too_long := next((word for word in words if len(word) > MAX_LENGTH), None):
        raise WordsError(
            _(
                "“{word}” is longer than {limit} letters. Put one word or phrase on each line.",
                word=shortened(too_long),
                limit=MAX_LENGTH,
            )
        )
    if len(words) > room:
        raise WordsError(too_many)
    return words


def playable_word_count(library: Library) -> int:
    """How many of the guests' words can be dealt: none unless their deck is chosen."""
    choice = library.choice
    deck = library.own.get(choice.our_words)
    if not deck or deck.id not in choice.decks:
        return 0
    cards = library.loaded.get(deck.id)
    return deck.size if cards is None else len(library.memory.playable(cards, deck.id))


async def add_words(words: Sequence[str], library: Library) -> bool:
    """Adds them to the guests' deck and chooses it. Says whether the deck could be stored.

    Two calls may overlap, and a word that is added twice makes one card.
    """
    await library.load_own_list()
    if library.choice.our_words in library.own:
        await library.cards(library.choice.our_words)
    language = library.choice.language
    added = [Card(word, (), language) for word in words]
    with suppress(FetchError):  # The words can be played without forbidden words.
        if bank := await library.word_bank(language):
            added = list(map(bank.fill, added))

    # Nothing is awaited from here until the deck is in memory, so no other call's words are lost.
    choice = library.choice
    earlier = library.loaded.get(choice.our_words)
    deck = library.new_deck("", language) if earlier is None else library.own[choice.our_words]
    cards: dict[str, Card] = {}
    for card in (*(earlier or ()), *added):
        cards.setdefault(twin_key(card.word, language), card)
    library.keep_in_memory(deck._replace(language=language), list(cards.values()))
    library.choose(choice.with_decks([deck.id, *choice.decks])._replace(our_words=deck.id))
    memory = library.memory
    memory.forget_played(added)
    memory.bring_back(*(entry for card in added for entry in memory.entries_hiding(card, deck.id)))
    try:
        await library.write_to_database(library.own[deck.id], library.loaded[deck.id])
    except StorageError:
        return False
    return True


def start_new_list(library: Library) -> None:
    """The earlier words stay on the shelf as a deck, and leave the game."""
    choice = library.choice
    others = tuple(each for each in choice.decks if each != choice.our_words)
    library.choose(choice._replace(our_words="", chosen_decks=others or None))
