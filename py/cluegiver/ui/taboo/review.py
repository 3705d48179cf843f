"""One card of the review: its result, the referee, and hiding it."""

import htpy as h
from htpy import Node

from cluegiver.games.card_turn import ChangeMark, Mark, Played, Review
from cluegiver.play.taboo.match import TabooMatch
from cluegiver.site import FetchError
from cluegiver.text import _
from cluegiver.ui.common.game.screen import GameScreen
from cluegiver.ui.common.marks import MARKS
from cluegiver.ui.kit.controls import aria_bool, button
from cluegiver.ui.kit.navigator import Dialog
from cluegiver.ui.kit.parts import note, scroller


class PlayedCardDialog(Dialog):
    """One card of the turn under review."""

    def __init__(self, screen: GameScreen[TabooMatch], index: int) -> None:
        review = screen.match.state.phase
        assert isinstance(review, Review)
        self._card, self._mark = review.turn.cards[index]
        super().__init__(screen.navigator, self._card.word)
        self._shown = screen.match.state.as_shown(self._card, review.turn)
        self._deck = screen.match.supply.deck_of(self._card)
        self._screen, self._library, self._index = screen, screen.services.library, index

    def change_mark(self, mark: Mark) -> None:
        self._screen.play(ChangeMark(self._index, mark))
        self.navigator.close()

    def hide(self) -> None:
        """Hiding and bringing back are two controls, so that a double tap does not undo itself."""
        self._library.memory.hide(self._card, self._deck)

    def bring_back(self) -> None:
        self._library.memory.bring_back(
            *self._library.memory.entries_hiding(self._card, self._deck)
        )

    async def open_referee(self) -> None:
        await self.navigator.device.load_extras()
        from cluegiver.ui.taboo.referee import RefereeDialog

        try:
            lexicon = await self._library.lexicon(self._card.language)
        except FetchError:
            lexicon = None  # Its rulings then say that only exact words are checked.
        # Hints may be said, so then only the guess word is off limits.
        hints = self._screen.match.state.setup.house.hints
        card = self._shown._replace(forbidden=()) if hints else self._shown
        if self.navigator.dialog is self:
            played = Played(card, self._mark)
            RefereeDialog(self.navigator, played, lexicon, self.change_mark).show()

    def body(self) -> Node:
        hidden = bool(self._library.memory.entries_hiding(self._card, self._deck))
        results = (
            button(
                _(MARKS[mark.value][1]),
                self.change_mark,
                mark,
                css_class=f"mark {mark.value}",
                icon_name=MARKS[mark.value][0],
                aria_pressed=aria_bool(mark is self._mark),
            )
            for mark in Mark
        )
        return scroller(
            self.title,
            bool(self._shown.forbidden)
            and h.ul(".card-words", lang=self._card.language)[
                (h.li(dir="auto")[word] for word in self._shown.forbidden)
            ],
            h.div(".segments.stacked")[results],
            h.div(".row.tight")[
                button(
                    _("Ask the referee"), self.open_referee, css_class="quiet", icon_name="gavel"
                ),
                button(_("Bring back"), self.bring_back, css_class="quiet", icon_name="eye")
                if hidden
                else button(
                    _("Hide this card from now on"),
                    self.hide,
                    css_class="quiet",
                    icon_name="eye-off",
                ),
            ],
            hidden
            and note(
                _("This card won’t come up again. You can bring it back under Decks."), "eye-off"
            ),
            css_class="form",
        )
