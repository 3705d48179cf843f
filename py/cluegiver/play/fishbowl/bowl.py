"""Filling the bowl: the guests' words, topped up from the decks."""

from collections.abc import Sequence
from random import Random

from cluegiver.cards.builtin import builtin_id, default_mix
from cluegiver.cards.card import Card
from cluegiver.cards.headword import twin_key
from cluegiver.games.fishbowl.state import bowl_size
from cluegiver.library.deck_choice import DeckChoice
from cluegiver.library.library import Library
from cluegiver.play.dealer import Dealer

# Names are good to act. Each language has one of these.
_DEFAULT_DECKS = ("famous", "party")


def top_up_decks(choice: DeckChoice, ticked: tuple[str, ...] | None) -> tuple[str, ...]:
    """The decks ticked for Fishbowl, or else those for the other games if anyone changed them."""
    chosen = choice if ticked is None else choice.with_decks(ticked)
    decks = tuple(each for each in chosen.decks if each != choice.our_words)
    if ticked is None and (not decks or set(decks) == set(default_mix(choice.language))):
        return _default_decks(choice.language)
    return decks


async def fill_bowl(
    library: Library, decks: Sequence[str], players: int, random: Random
) -> tuple[Card, ...]:
    """Returns all the guests' words, and as many cards from `decks` as the bowl still needs."""
    bowl = {_twin_key(card): card for card in await guests_cards(library)}
    top_up = await library.cards_by_deck(decks)
    if decks and not top_up:
        # They have been deleted or switched off since the last game.
        top_up = await library.cards_by_deck(_default_decks(library.choice.language))
    dealer, drawn = Dealer(top_up, library.memory, random), frozenset[str]()
    while len(bowl) < bowl_size(players) and (card := dealer.draw(drawn)):
        drawn |= {card.key}
        bowl.setdefault(_twin_key(card), _word_only(card))
    return tuple(bowl.values())


async def guests_cards(library: Library, bowl: Sequence[Card] = ()) -> tuple[Card, ...]:
    """The guests' words that are chosen for the game, without those that `bowl` has already."""
    ours = library.choice.our_words
    if ours not in library.choice.decks:
        return ()
    cards = library.memory.playable(await library.cards(ours), ours).values()
    taken = set(map(_twin_key, bowl))
    return tuple(_word_only(card) for card in cards if _twin_key(card) not in taken)


def _default_decks(language: str) -> tuple[str, ...]:
    names = [builtin_id(name, language) for name in _DEFAULT_DECKS]
    return tuple(each for each in default_mix(language) if each in names)


def _word_only(card: Card) -> Card:
    return Card(card.word, (), card.language)


def _twin_key(card: Card) -> str:
    return twin_key(card.word, card.language)
