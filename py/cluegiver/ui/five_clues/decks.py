"""Choosing the decks for Five Clues."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from cluegiver.cards.builtin import default_mix
from cluegiver.cards.deck import DeckInfo
from cluegiver.games.five_clues.state import CARDS, has_enough_clues
from cluegiver.text import _, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.setup.deck_picker import DeckPicker
from cluegiver.ui.common.setup.screen import start_footer
from cluegiver.ui.five_clues import GAME_INFO
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.layouts import SubScreen, page
from cluegiver.ui.kit.parts import error_text, note


def too_few_clues_text(cards: int) -> str:
    return ngettext(
        "{n} card is left out, because it has fewer than three clues.",
        "{n} cards are left out, because they have fewer than three clues.",
        cards,
    )


class SoloDeckPicker(DeckPicker):
    """Leaves out the guests' secret words, which stay chosen for the party games."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, has_enough_clues)

    @property
    def chosen(self) -> tuple[str, ...]:
        choice = self._library.choice
        if choice.decks == (choice.our_words,):
            return default_mix(choice.language)
        return tuple(each for each in choice.decks if each != choice.our_words)

    @property
    def offered_decks(self) -> list[DeckInfo]:
        return [deck for deck in super().offered_decks if deck.id != self._library.choice.our_words]

    def choose(self, decks: Iterable[str]) -> None:
        choice = self._library.choice
        super().choose([*(each for each in choice.decks if each == choice.our_words), *decks])


class DecksScreen(SubScreen):
    name = "setup"

    def __init__(self, services: Services) -> None:
        super().__init__(services.navigator.screen)
        self._services, self._deck_picker = services, SoloDeckPicker(services)

    async def refresh(self) -> None:
        await self._deck_picker.count_cards()

    def start(self) -> HandlerResult:
        return None if self._start_error() else self._services.set_up(GAME_INFO.id)

    def _start_error(self) -> str:
        if self._deck_picker.playable_keys != set():
            return ""
        if self._deck_picker.left_out:
            return _(
                "Five Clues needs cards with a meaning or three forbidden words. Choose another "
                "deck."
            )
        return _(
            "There are no cards to play with. Choose a deck, or bring back hidden cards under "
            "Decks."
        )

    def _notes(self) -> Node:
        left_out, cards = self._deck_picker.left_out, len(self._deck_picker.playable_keys or ())
        short = ngettext("This game will have {n} card.", "This game will have {n} cards.", cards)
        too_few = too_few_clues_text(left_out)
        return [left_out > 0 and note(too_few), 0 < cards < CARDS and note(short, "layers")]

    def view(self) -> Node:
        """Hides the decks' sample cards, since one could be an answer in this game."""
        start_error = self._start_error()
        status = [error_text(start_error), self._notes()]
        return page(
            self,
            _(GAME_INFO.title),
            h.section("#choice.panel")[
                h.h2[_("Decks")],
                h.p(".hint")[self._deck_picker.subtitle()],
                self._deck_picker.view(samples=False),
            ],
            footer=start_footer(status, self.start, blocked=bool(start_error)),
        )
