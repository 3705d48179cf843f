"""What the deck screens share: writing a deck, and taking it to a game."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.library.deck_choice import DeckChoice
from cluegiver.site import FetchError
from cluegiver.storage.store import StorageError, StorageFull
from cluegiver.text import _
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.picks import Picks
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import button

Suggestions = dict[str, tuple[str, ...]]


def not_saved(error: StorageError) -> str:
    if isinstance(error, StorageFull):
        return _(
            "This device’s storage is full, so nothing was saved. Your decks are as they were."
        )
    return _("This browser blocks storage, so nothing was saved. Your decks are as they were.")


class Desk:
    """Every write goes through here, so that a doubled tap writes once."""

    def __init__(self, services: Services, games: Sequence[GameInfo]) -> None:
        self.services = services
        self.navigator, self.library, self.drafts = (
            services.navigator,
            services.library,
            services.drafts,
        )
        self.picks = Picks(services.drafts, services.library)
        self._games = [game for game in games if game.plays_decks]
        self._suggestions: dict[str, Suggestions] = {}

    @property
    def choices(self) -> DeckChoice:
        return self.library.choice

    async def save(self, info: DeckInfo, cards: Sequence[Card]) -> DeckInfo:
        """Raises `StorageError`."""
        return await self.navigator.exclusively(self.library.save(info, cards))

    async def delete(self, deck_id: str) -> None:
        """Raises `StorageError`."""
        await self.navigator.exclusively(self.library.delete(deck_id))

    async def suggestions(self, language: str) -> Suggestions:
        """Raises `FetchError`."""
        if language not in self._suggestions:
            self._suggestions[language] = await self.library.suggestions(language)
        return self._suggestions[language]

    async def illustrate(self, cards: Sequence[Card]) -> None:
        """Load what pictures these cards have. The cards are of use without them."""
        with suppress(FetchError):
            await self.library.load_pictures_of(cards)

    def add_to_mix(self, deck: DeckInfo) -> None:
        self.library.choose(self.choices.with_decks([deck.id, *self.choices.decks]))

    async def play(self, deck: DeckInfo, game: GameInfo) -> None:
        choices = self.choices.with_decks([deck.id])
        if deck.builtin:
            choices = choices.with_language(deck.language)
        self.library.choose(choices)
        await game.module().set_up(self.services)

    def play_buttons(self, play: Callable[[GameInfo], HandlerResult], first_class: str) -> Node:
        """One for each game that plays decks."""

        def play_game(number: int) -> HandlerResult:
            return play(self._games[number])

        return [
            button(
                _(game.plays_decks),
                play_game,
                number,
                css_class="" if number else first_class,
                data_testid="primary" if first_class and not number else None,
                icon_name=game.cover if isinstance(game.cover, str) else "play",
            )
            for number, game in enumerate(self._games)
        ]
