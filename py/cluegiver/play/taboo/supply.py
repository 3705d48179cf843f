"""The cards that one game of Taboo draws on."""

from random import Random
from typing import NamedTuple

from cluegiver.cards.builtin import builtin_id
from cluegiver.cards.card import Card
from cluegiver.cards.language import LANGUAGES
from cluegiver.cards.pictures import Pictures
from cluegiver.play.dealer import Dealer, Decks
from cluegiver.play.library import Library
from cluegiver.play.log import Stock
from cluegiver.play.taboo.choices import Choices

# With fewer pictures than this in the chosen decks, a child would see the same ones again.
ENOUGH_PICTURES = 40


class Supply(NamedTuple):
    dealer: Dealer
    # For the players who give clues from pictures.
    picture_dealer: Dealer | None = None
    pictures: Pictures = Pictures({}, {})
    # Whether the game's own decks are gone, so that Everyday stands in.
    stand_in: bool = False

    def deck_of(self, card: Card) -> str:
        dealers = (self.dealer, self.picture_dealer or self.dealer)
        return next(filter(None, (dealer.deck_of(card) for dealer in dealers)), "")


async def stock_cards(library: Library, stock: Stock) -> Decks:
    return {"": stock.cards} if stock.cards else await library.pile(stock.decks)


async def supply_for(
    library: Library, stock: Stock, choices: Choices, random: Random, *, pictures: bool
) -> Supply:
    """Decks in the chosen language stand in for missing cards."""
    language, ours = choices.language, choices.our_words
    decks = await stock_cards(library, stock)
    stand_in = not decks
    decks = decks or await library.pile([builtin_id("everyday", language)])
    supply = Supply(Dealer(decks, library.memory, random, ours=ours), stand_in=stand_in)
    if not pictures:
        return supply
    languages = dict.fromkeys(card.language for cards in decks.values() for card in cards)
    if language not in languages:
        language = next((each for each in languages if each in LANGUAGES), language)
    art = await library.load_pictures({language, *languages})
    dealer = Dealer(decks, library.memory, random, art.of)
    if len(dealer) < ENOUGH_PICTURES:
        decks = {**decks, **await library.pile([builtin_id("kids", language)])}
        dealer = Dealer(decks, library.memory, random, art.of)
    return supply._replace(picture_dealer=dealer, pictures=art)
