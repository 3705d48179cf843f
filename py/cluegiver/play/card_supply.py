"""The cards that one game of Taboo draws on."""

from random import Random
from typing import NamedTuple

from cluegiver.cards.builtin import builtin_id
from cluegiver.cards.card import Card
from cluegiver.cards.language import LANGUAGES
from cluegiver.cards.pictures import Pictures
from cluegiver.library.library import Library
from cluegiver.play.dealer import Dealer, Decks
from cluegiver.play.log import CardSource

# With fewer pictures than this in the chosen decks, a child would see the same ones again.
ENOUGH_PICTURES = 40


class CardSupply(NamedTuple):
    dealer: Dealer
    # For the players who give clues from pictures.
    picture_dealer: Dealer | None = None
    pictures: Pictures = Pictures({}, {})
    # Whether the game's decks are gone or empty, so that Everyday is used instead.
    uses_fallback_deck: bool = False

    def deck_of(self, card: Card) -> str:
        dealers = (self.dealer, self.picture_dealer or self.dealer)
        return next(filter(None, (dealer.deck_of(card) for dealer in dealers)), "")


async def load_source_cards(library: Library, card_source: CardSource) -> Decks:
    return (
        {"": card_source.cards}
        if card_source.cards
        else await library.cards_by_deck(card_source.decks)
    )


async def load_card_supply(
    library: Library,
    card_source: CardSource,
    random: Random,
    *,
    pictures: bool,
) -> CardSupply:
    """Decks in the chosen language stand in for missing cards."""
    language, ours = library.choice.language, library.choice.our_words
    if ours in library.choice.decks:
        # Words that were added after the game began are dealt too.
        card_source = card_source._replace(decks=(ours, *card_source.decks))
    decks = await load_source_cards(library, card_source)
    uses_fallback_deck = not decks
    decks = decks or await library.cards_by_deck([builtin_id("everyday", language)])
    card_supply = CardSupply(
        Dealer(decks, library.memory, random, ours=ours), uses_fallback_deck=uses_fallback_deck
    )
    if not pictures:
        return card_supply
    languages = dict.fromkeys(card.language for cards in decks.values() for card in cards)
    if language not in languages:
        language = next((each for each in languages if each in LANGUAGES), language)
    art = await library.load_pictures({language, *languages})
    if card_source.cards:
        # A game of missed cards deals no others, so some may have no picture.
        return card_supply._replace(picture_dealer=card_supply.dealer, pictures=art)
    dealer = Dealer(decks, library.memory, random, art.shapes_of)
    if len(dealer) < ENOUGH_PICTURES:
        decks = {**decks, **await library.cards_by_deck([builtin_id("kids", language)])}
        dealer = Dealer(decks, library.memory, random, art.shapes_of)
    return card_supply._replace(picture_dealer=dealer, pictures=art)
