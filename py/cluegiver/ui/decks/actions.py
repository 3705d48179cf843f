"""What several deck screens do with a deck: save it, export it, play it and share it."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.typed import shortened
from cluegiver.site import FetchError
from cluegiver.storage.store import StorageError, StorageFull
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.common.services import Services
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.device import FileError
from cluegiver.ui.kit.parts import note

# Letters of the list of words that a game would leave out.
_LONGEST_LIST = 300
_NOT_IN_FILE_NAMES = re.compile(r'[\s\x00-\x1f\\/:*?"<>|]+')


async def save_deck(services: Services, deck: DeckInfo, cards: Sequence[Card]) -> DeckInfo:
    """A double tap writes once. Raises `StorageError`."""
    return await services.navigator.exclusively(services.library.save(deck, cards))


def not_saved_text(error: StorageError) -> str:
    if isinstance(error, StorageFull):
        return _("This device is full, so nothing was saved.")
    return _("This browser doesn’t allow saving, so nothing was saved.")


async def load_pictures(services: Services, cards: Sequence[Card]) -> None:
    with suppress(FetchError):  # The cards are of use without them.
        await services.library.load_pictures_of(cards)


class DeckActions:
    """The buttons' methods for one deck, whose cards must be loaded."""

    def __init__(self, services: Services, deck: DeckInfo) -> None:
        self._services, self._deck = services, deck

    async def play(self, game_id: str) -> None:
        """Opens the game with only this deck chosen."""
        library, deck = self._services.library, self._deck
        choice = library.choice.with_decks([deck.id])
        library.choose(choice.with_language(deck.language) if deck.builtin else choice)
        await self._services.set_up(game_id)

    def share(self) -> None:
        from cluegiver.ui.decks.sharing.share_dialog import ShareDialog

        ShareDialog(self._services, self._deck).show()

    async def export(self) -> str:
        """Returns why the file was not saved, if it was not."""
        from cluegiver.cards.deck_files import export_csv  # The shelf need not wait for it.

        name = _NOT_IN_FILE_NAMES.sub(" ", self._deck.name).strip(". ") or "deck"
        data = export_csv(self._services.library.loaded[self._deck.id])
        try:
            await self._services.navigator.device.download(f"{name}.csv", "text/csv", data)
        except FileError as error:
            return str(error)
        return ""

    async def save_copy(self) -> None:
        if error := await self.export():
            self._services.navigator.notice = error

    def save_copy_reminder(self) -> Node:
        """For a deck that has just been saved, in a browser that will delete it."""
        warning = _("Safari deletes your decks if you don’t visit for a week.")
        return (
            self._services.navigator.device.needs_installing
            and h.div("#keep-a-copy.row.tight.keep-a-copy")[
                note(warning, "triangle-alert"),
                button(_("Save a copy"), self.save_copy, css_class="go", icon_name="download"),
            ]
        )


def playable_games(services: Services, cards: Sequence[Card]) -> list[GameInfo]:
    """The games that can play at least one of these cards."""
    return [
        game
        for game in services.games
        if game.deck_button_label and any(map(game.can_use_card, cards))
    ]


def skipped_words_notes(services: Services, cards: Sequence[Card]) -> Node:
    """Names the words that a game would leave out."""

    def note_for(game: GameInfo) -> Node:
        words = [card.word for card in cards if not game.can_use_card(card)]
        text = ngettext(
            "{game} will skip {n} word: {words}. It needs a meaning or three forbidden words.",
            "{game} will skip {n} words: {words}. Each needs a meaning or three forbidden words.",
            len(words),
            game=_(game.title),
            words=shortened(", ".join(words), _LONGEST_LIST),
        )
        return bool(words) and note(text, "triangle-alert")

    return list(map(note_for, services.games))


def play_buttons(
    games: Sequence[GameInfo], play: Callable[[str], HandlerResult], first_class: str
) -> Node:
    """`play` takes a game's id. The first game has the screen's main button."""
    return [
        button(
            _(game.deck_button_label),
            play,
            game.id,
            css_class="" if number else first_class,
            data_testid=None if number else "primary",
            icon_name=game.cover if isinstance(game.cover, str) else "play",
        )
        for number, game in enumerate(games)
    ]
