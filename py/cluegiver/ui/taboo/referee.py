"""Settling "was that allowed?" from the review."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.cards.referee import Lexicon, judge
from cluegiver.games.card_turn import Mark, Played
from cluegiver.text import N_, _
from cluegiver.ui.kit.controls import button, text_field
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.navigator import Dialog, Navigator

_HEADINGS = {
    "foul": N_("Not allowed"),
    # Translators: the referee can't tell whether the clue is allowed.
    "close": N_("It’s close. You decide."),
    "fine": N_("Allowed"),
}


class RefereeDialog(Dialog):
    def __init__(
        self,
        navigator: Navigator,
        played: Played,
        lexicon: Lexicon | None,
        change_mark: Callable[[Mark], None],
    ) -> None:
        super().__init__(navigator, _("Was that allowed?"))
        self._card, self._mark = played
        self._lexicon, self._change_mark = lexicon, change_mark
        self._clue = Field("clue")

    def body(self) -> Node:
        card, clue = self._card, self._clue.text
        ruling = judge((card.word, *card.forbidden), clue, self._lexicon) if clue.strip() else None
        return [
            h.p(dir="auto")[h.strong[card.word], " ", ", ".join(card.forbidden)],
            text_field(_("What was the clue?"), self._clue, data_focus=True),
            h.div(class_=["ruling", ruling and f"ruled-{ruling.verdict}"], role="status")[
                [h.strong[_(_HEADINGS[ruling.verdict])], h.p[ruling.reason]]
                if ruling
                else h.p[_("Type the clue, and we’ll check it against the words on the card.")]
            ],
            h.div(".row.end")[
                self._mark is not Mark.GUESSED
                and button(
                    _("Mark as guessed"), self._change_mark, Mark.GUESSED, icon_name="check"
                ),
                self._mark is not Mark.TABOO
                and button(
                    _("Mark as taboo"),
                    self._change_mark,
                    Mark.TABOO,
                    css_class="danger",
                    icon_name="ban",
                ),
            ],
        ]
