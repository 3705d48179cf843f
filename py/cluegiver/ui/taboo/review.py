"""The review after a turn: its words for the room, and behind each the ways to correct it."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.games.taboo import rules
from cluegiver.games.taboo.moves import Move, Remark
from cluegiver.games.taboo.state import Mark, Played, Review, Turn
from cluegiver.library.library import Library
from cluegiver.play.taboo.match import TabooMatch
from cluegiver.site import FetchError
from cluegiver.text import _
from cluegiver.ui.common.card import picture
from cluegiver.ui.common.marks import MARKS
from cluegiver.ui.common.sides import side_class, turn_points
from cluegiver.ui.kit.controls import button, on_tap, pressed
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.navigator import Dialog, Navigator
from cluegiver.ui.kit.parts import note, scroller
from cluegiver.ui.taboo.turn import RESHUFFLED


def review_view(
    match: TabooMatch, turn: Turn, open_card: Callable[[int], None], confirm: Node
) -> Node:
    heading = _("Time’s up!") if match.state.setup.house.seconds else _("Turn over")

    def tile(index: int, played: Played) -> Node:
        icon_name, result = MARKS[played.mark.value]
        shapes = match.picture(played.card, turn)
        return h.li(class_=[played.mark.value, {"pictured": bool(shapes)}], style=f"--n:{index}")[
            h.button(on_tap(open_card, index), type="button", aria_describedby=f"result-{index}")[
                icon(icon_name),
                h.span(dir="auto", style=fit_style(played.card.word))[played.card.word],
                shapes and picture(shapes),
            ],
            h.span(id=f"result-{index}", hidden=True)[_(result)],
        ]

    count = len(turn.cards)
    wide = 1 + (count > 3) + (count > 10)
    tall = 1 + (count > 6) + (count > 20)
    return h.section(class_=["review", side_class(turn.team)])[
        h.div(".turn-summary")[
            h.h1[_("No cards left") if turn.ran_dry else heading],
            turn_points(match.sides, rules.points(match.state, turn), turn.team),
            h.p(".hint")[_("Tap a word to see its card or change its result.")],
            turn.reshuffled and note(_(RESHUFFLED), "shuffle"),
        ],
        h.ol(".played.scroll", style=f"--count:{count};--wide:{wide};--tall:{tall}")[
            (tile(*each) for each in enumerate(turn.cards))
        ],
        h.div(".row.actions")[confirm],
    ]


class PlayedDialog(Dialog):
    """One card of the turn under review."""

    def __init__(
        self,
        navigator: Navigator,
        library: Library,
        match: TabooMatch,
        index: int,
        play: Callable[[Move], None],
    ) -> None:
        review = match.state.phase
        assert isinstance(review, Review)
        self._card, self._mark = review.turn.cards[index]
        super().__init__(navigator, self._card.word)
        self._shown = match.state.as_shown(self._card, review.turn)
        self._hints = match.state.setup.house.hints
        self._deck = match.card_supply.deck_of(self._card)
        self._library, self._index, self._play = library, index, play

    def remark(self, mark: Mark) -> None:
        self._play(Remark(self._index, mark))
        self.navigator.close()

    def hide(self) -> None:
        """Hiding and bringing back are two controls, so that a double tap does not undo itself."""
        self._library.memory.hide(self._card, self._deck)

    def bring_back(self) -> None:
        self._library.memory.bring_back(*self._library.memory.hiding(self._card, self._deck))

    async def referee(self) -> None:
        await self.navigator.device.load_extras()
        from cluegiver.ui.taboo.referee import RefereeDialog

        try:
            lexicon = await self._library.lexicon(self._card.language)
        except FetchError:
            lexicon = None  # Its rulings then say that only exact words are checked.
        # Hints may be said, so then only the guess word is off limits.
        card = self._shown._replace(forbidden=()) if self._hints else self._shown
        if self.navigator.dialog is self:
            self.navigator.open(
                RefereeDialog(self.navigator, Played(card, self._mark), lexicon, self.remark)
            )

    def body(self) -> Node:
        hidden = bool(self._library.memory.hiding(self._card, self._deck))
        results = (
            button(
                _(MARKS[mark.value][1]),
                self.remark,
                mark,
                css_class=f"mark {mark.value}",
                icon_name=MARKS[mark.value][0],
                aria_pressed=pressed(mark is self._mark),
            )
            for mark in Mark
        )
        return scroller(
            self.title,
            bool(self._shown.forbidden)
            and h.ul(".card-words", lang=self._card.language)[
                (h.li(dir="auto")[word] for word in self._shown.forbidden)
            ],
            self._card.meaning and h.p(".meaning", dir="auto")[self._card.meaning],
            h.div(".segments.stacked")[results],
            h.div(".row.tight")[
                button(_("Ask the referee"), self.referee, css_class="quiet", icon_name="gavel"),
                button(_("Bring back"), self.bring_back, css_class="quiet", icon_name="eye")
                if hidden
                else button(
                    _("Hide this card for good"), self.hide, css_class="quiet", icon_name="eye-off"
                ),
            ],
            hidden
            and note(
                _("This card won’t come up again. You can bring it back under Decks."), "eye-off"
            ),
            css_class="form",
        )
