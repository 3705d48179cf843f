"""Choosing the decks for Five Clues."""

import htpy as h
from htpy import Node

from cluegiver.games.five_clues.state import CARDS, usable
from cluegiver.text import _, ngettext
from cluegiver.ui.five_clues import LISTING
from cluegiver.ui.kit.controls import primary
from cluegiver.ui.kit.layouts import SubScreen, page
from cluegiver.ui.kit.parts import note, problem
from cluegiver.ui.kit.wiring import Action, Handled
from cluegiver.ui.table.deck_choice import DeckChoice
from cluegiver.ui.table.venue import Venue


def too_few_clues(cards: int) -> str:
    return ngettext(
        "{n} card is left out, because it has fewer than three clues.",
        "{n} cards are left out, because they have fewer than three clues.",
        cards,
    )


class DecksScreen(SubScreen):
    name = "setup"

    def __init__(self, venue: Venue, begin: Action) -> None:
        super().__init__(venue.stage.screen)
        self._decks, self._begin = DeckChoice(venue, usable), begin

    async def refresh(self) -> None:
        await self._decks.count()

    def start(self) -> Handled:
        return None if self._obstacle() else self._begin()

    def _obstacle(self) -> str:
        if self._decks.playable != set():
            return ""
        if self._decks.left_out:
            return _("Five Clues needs cards with three forbidden words or more. Choose a deck.")
        return _("There are no cards to play. Choose a deck, or bring hidden cards back.")

    def _notes(self) -> Node:
        left_out, cards = self._decks.left_out, len(self._decks.playable or ())
        short = ngettext("This game will have {n} card.", "This game will have {n} cards.", cards)
        too_few = too_few_clues(left_out)
        return [left_out > 0 and note(too_few), 0 < cards < CARDS and note(short, "layers")]

    def view(self) -> Node:
        """A sample card could be the word that is being guessed, or one to come."""
        obstacle = self._obstacle()
        return page(
            self,
            _(LISTING.title),
            h.section("#choice.panel")[
                h.h2[_("Decks")],
                h.p(".hint")[self._decks.summary()],
                self._decks.view(samples=False),
            ],
            footer=[
                h.div("#obstacle")[problem(obstacle), self._notes()],
                h.div("#start", class_=["row", "actions", {"blocked": bool(obstacle)}])[
                    primary(_("Start game"), self.start, symbol="play")
                ],
            ],
        )
