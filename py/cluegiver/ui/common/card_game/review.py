"""The review after a turn: its words, large enough for everyone to read."""

from collections.abc import Callable, Mapping

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.games.card_turn import Played
from cluegiver.text import _
from cluegiver.ui.common.card import picture
from cluegiver.ui.common.marks import MARKS
from cluegiver.ui.common.sides import side_class
from cluegiver.ui.kit.controls import on_tap
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.icons import icon

# The most cards that one column, and two columns, can hold.
_LANDSCAPE_CARDS = (3, 10)
_PORTRAIT_CARDS = (6, 20)


def review_view(
    side: int,
    header: Node,
    cards: Mapping[int, Played],
    open_card: Callable[[int], None],
    confirm: Node,
    picture_of: Callable[[Card], str] = lambda _card: "",
) -> Node:
    """`cards` are those that may be seen, by their place in the turn."""

    def tile(index: int, played: Played) -> Node:
        icon_name, result = MARKS[played.mark.value]
        picture_svg = picture_of(played.card)
        return h.li(
            class_=[played.mark.value, {"pictured": bool(picture_svg)}], style=f"--n:{index}"
        )[
            h.button(on_tap(open_card, index), type="button", aria_describedby=f"result-{index}")[
                icon(icon_name),
                h.span(dir="auto", style=fit_style(played.card.word))[played.card.word],
                picture_svg and picture(picture_svg),
            ],
            played.card.meaning and h.p(".meaning", dir="auto")[played.card.meaning],
            h.span(id=f"result-{index}", hidden=True)[_(result)],
        ]

    count, has_meanings = len(cards), any(played.card.meaning for played in cards.values())
    landscape, portrait = (
        1 + sum(count > most for most in limits) for limits in (_LANDSCAPE_CARDS, _PORTRAIT_CARDS)
    )
    return h.section(class_=["review", side_class(side)])[
        h.div(".review-header")[header],
        h.ol(
            class_=["played", "scroll", {"with-meanings": has_meanings}],
            style=f"--count:{count};--landscape-columns:{landscape};--portrait-columns:{portrait}",
        )[(tile(*each) for each in cards.items())],
        h.div(".row.actions")[confirm],
    ]
