"""What the deck screens share: writing a deck, and taking it to a game."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.play.site import FetchError
from cluegiver.play.taboo.choices import CHOICES, Choices
from cluegiver.storage.store import StorageError, StorageFull
from cluegiver.text import _
from cluegiver.ui.decks.picks import Picks
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.wiring import Handled
from cluegiver.ui.table.listing import Listing
from cluegiver.ui.table.venue import Venue

Fillings = dict[str, tuple[str, ...]]


def not_saved(error: StorageError) -> str:
    if isinstance(error, StorageFull):
        return _(
            "This device’s storage is full, so nothing was saved. Your decks are as they were."
        )
    return _("This browser blocks storage, so nothing was saved. Your decks are as they were.")


class Desk:
    """Every write goes through here, so that a doubled tap writes once."""

    def __init__(self, venue: Venue, games: Sequence[Listing]) -> None:
        self.venue = venue
        self.stage, self.library, self.drafts = venue.stage, venue.library, venue.drafts
        self.picks = Picks(venue.drafts, venue.library)
        self._games = [game for game in games if game.plays_decks]
        self._fillings: dict[str, Fillings] = {}

    @property
    def choices(self) -> Choices:
        return self.venue.store.read(CHOICES)

    async def save(self, info: DeckInfo, cards: Sequence[Card]) -> DeckInfo:
        """Raises `StorageError`."""
        return await self.stage.exclusively(self.library.save(info, cards))

    async def delete(self, deck_id: str) -> None:
        """Raises `StorageError`."""
        await self.stage.exclusively(self.library.delete(deck_id))

    async def fillings(self, language: str) -> Fillings:
        """Raises `FetchError`."""
        if language not in self._fillings:
            self._fillings[language] = await self.library.fillings(language)
        return self._fillings[language]

    async def illustrate(self, cards: Sequence[Card]) -> None:
        """Load what pictures these cards have. The cards are of use without them."""
        with suppress(FetchError):
            await self.library.load_pictures_of(cards)

    def add_to_mix(self, deck: DeckInfo) -> None:
        self.venue.store.write(CHOICES, self.choices.with_decks(deck.id, *self.choices.decks))

    async def play(self, deck: DeckInfo, game: Listing) -> None:
        choices = self.choices.with_decks(deck.id)
        if deck.builtin:
            choices = choices._replace(chosen_language=deck.language)
        self.venue.store.write(CHOICES, choices)
        await game.room().set_up(self.venue)

    def play_buttons(self, play: Callable[[Listing], Handled], first_look: str) -> Node:
        """One for each game that plays decks."""

        def play_game(number: int) -> Handled:
            return play(self._games[number])

        return [
            button(
                _(game.plays_decks),
                play_game,
                number,
                look="" if number else first_look,
                data_testid="primary" if first_look and not number else None,
                symbol=game.lid if isinstance(game.lid, str) else "play",
            )
            for number, game in enumerate(self._games)
        ]
