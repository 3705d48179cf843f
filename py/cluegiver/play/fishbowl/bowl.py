"""Filling the bowl: the guests' words, topped up from the decks."""

from collections.abc import Sequence
from random import Random

from cluegiver.cards.builtin import builtin_id, default_mix
from cluegiver.cards.card import Card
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
    if ticked is None and set(decks) == set(default_mix(choice.language)):
        names = [builtin_id(name, choice.language) for name in _DEFAULT_DECKS]
        return tuple(each for each in decks if each in names)
    return decks


async def fill_bowl(
    library: Library, decks: Sequence[str], players: int, random: Random
) -> tuple[Card, ...]:
    """Returns the bowl's cards. If Our words is among `decks`, all of its words are included."""
    cards_by_deck = await library.cards_by_deck(decks)
    ours = library.choice.our_words
    cards = library.memory.playable(cards_by_deck.pop(ours, ()), ours)
    dealer = Dealer(cards_by_deck, library.memory, random)
    while len(cards) < bowl_size(players) and (card := dealer.draw(frozenset(cards))):
        cards[card.key] = card
    return tuple(Card(card.word, (), card.language) for card in cards.values())
