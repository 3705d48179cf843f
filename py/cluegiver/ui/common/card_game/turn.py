"""The buttons and keys of a turn, and the turn paused."""

from collections.abc import Callable, Mapping
from typing import Any

import htpy as h
from htpy import Node

from cluegiver.games.card_turn import Mark, Turn, turns_so_far
from cluegiver.play.card_match import CardMatch
from cluegiver.text import _
from cluegiver.ui.common.game.board import MAX_LARGE_WORDS, giver_name, whose_turn_sentence
from cluegiver.ui.common.game.score_bar import live_score_tiles, live_timer
from cluegiver.ui.common.marks import MARKS, marked_words
from cluegiver.ui.common.sides import badge, sentence_with_giver, side_class
from cluegiver.ui.kit.bindings import region
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.parts import ELEMENT, with_element

SCORING_KEYS = {
    **dict.fromkeys(("g", "arrowright"), Mark.GUESSED),
    **dict.fromkeys(("p", "arrowdown"), Mark.PASSED),
    **dict.fromkeys(("t", "arrowleft"), Mark.TABOO),
}


def score_buttons(
    score: Callable[[Mark], None],
    buzzer_label: str,
    score_captions: Mapping[Mark, str],
    *,
    disabled: bool,
) -> Node:
    """`score_captions` says what each button does to the score."""

    def score_button(place: str, label: str, mark: Mark) -> Node:
        control = button(
            label,
            score,
            mark,
            css_class=mark.value,
            icon_name=MARKS[mark.value][0],
            disabled=disabled,
            data_testid="primary" if mark is Mark.GUESSED else None,
            aria_describedby=f"effect-{place}",
        )
        effect = h.p(id=f"effect-{place}")[score_captions[mark]]
        return h.div(class_=["score-button", place])[control, effect]

    return [
        # Translators: a button for a card that was guessed right.
        score_button("got", _("Got it"), Mark.GUESSED),
        # Translators: a button that skips the card.
        score_button("pass", _("Pass"), Mark.PASSED),
        score_button("buzzer", buzzer_label, Mark.TABOO),
    ]


def shortcut_list(buzzer_label: str) -> Node:
    """The keyboard shortcuts of a turn, for a game's rules page."""
    keys = {
        ("G", "→"): _("Got it"),
        ("P", "↓"): _("Pass"),
        ("T", "←"): buzzer_label,
        ("B",): _("Blindfold: hide the card and show the timer and scores"),
        ("Esc",): _("Pause and resume"),
        ("U",): _("Undo"),
    }
    entries = ((h.dt[(h.kbd[key] for key in each)], h.dd[does]) for each, does in keys.items())
    return [h.h3[_("Keyboard shortcuts")], h.dl(".keys")[entries]]


def card_number_view(match: CardMatch[Any, Any], turn: Turn) -> Node:
    """Stands in for a card that is on a phone. Everyone may look at it."""

    def card_number() -> str:
        number = len(turns_so_far(match.state)[-1].cards) + 1
        return str(h.strong("#card-number", data_testid="card-number")[number])

    def played_cards() -> str:
        return str(h.div("#played-cards.face-up")[marked_words(match.scoreboard().shown)])

    heading = with_element(_("Card {number}", number=ELEMENT), region(card_number))
    sides = len(match.scores)
    classes = {"in-play": sides > 1, "busy": len(turn.cards) > MAX_LARGE_WORDS}
    return h.div("#card-frame.board-frame")[
        h.div(class_=["board counter", side_class(turn.team), f"sides-{sides}", classes])[
            h.div(".board-now")[live_timer(match), h.h1(".card-number")[heading]],
            region(played_cards),
            h.div(".board-scores")[live_score_tiles(match)],
        ]
    ]


def paused_view(match: CardMatch[Any, Any], resume: Node, tools: Node) -> Node:
    """`resume` goes on the card, so that a double tap on Pause or a score button misses it."""
    board = match.scoreboard()
    return h.section(class_=["paused", side_class(board.side)])[
        h.div(".card-back")[
            icon("moon"),
            h.h1[_("Paused")],
            resume,
            badge(board.side, board.sides.labels[board.side]),
            h.p[sentence_with_giver(whose_turn_sentence(board), giver_name(board))],
        ],
        h.div(".row")[h.p(".hint")[_("Tap Resume when everyone is ready.")], tools],
    ]
