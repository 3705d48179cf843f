"""The screens on which the guessers, or the team that steals, tap their colors."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.games.color_combo import rules
from cluegiver.games.color_combo.state import Turn
from cluegiver.play.color_combo.match import ColorMatch
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.players.names import player_name
from cluegiver.text import _, ngettext
from cluegiver.ui.color_combo.answer_pad import AnswerPad
from cluegiver.ui.color_combo.face_up import known_facts_view, points_at_stake, visible_hand
from cluegiver.ui.color_combo.texts import guesser_name, special_rules, word_count_text
from cluegiver.ui.common.sides import side_class
from cluegiver.ui.kit.controls import on_tap
from cluegiver.ui.kit.parts import note, scroller


def guessing_layout(
    board: Scoreboard,
    *,
    head: Node,
    clue: Node,
    palette: Node,
    actions: Node,
    notes: Sequence[str] = (),
    one_color_button: Node = None,
    css_class: str = "",
) -> Node:
    return h.section(class_=["guessing", css_class, side_class(board.side)])[
        h.header(".guessing-head")[head],
        visible_hand(board.shown),
        scroller(
            _("About these cards"),
            known_facts_view(board.shown),
            one_color_button,
            map(note, notes),
            css_class="facts",
        ),
        clue and [points_at_stake(board.shown), clue],
        palette,
        h.div(".guessing-actions")[actions],
    ]


def guess_view(
    match: ColorMatch, turn: Turn, answer_pad: AnswerPad, peek: Node, one_color_button: Node
) -> Node:
    heading = _(
        "{giver} gives a clue. {guesser} taps the colors.",
        giver=player_name(turn.giver),
        guesser=guesser_name(match, turn.plan, turn.giver),
    )
    return guessing_layout(
        match.scoreboard(),
        head=h.h1[heading],
        clue=_clue_size_picker(match, turn, answer_pad),
        palette=answer_pad.palette(match.state.setup.deck),
        actions=[peek, answer_pad.dont_know_button(), answer_pad.answer_button(_("Guess"))],
        notes=special_rules(match.state, turn.plan.side),
        one_color_button=one_color_button,
    )


def steal_view(match: ColorMatch, turn: Turn, answer_pad: AnswerPad) -> Node:
    board = match.scoreboard()
    prize = ngettext(
        "You get one try. Pick all the hidden colors to win {n} point.",
        "You get one try. Pick all the hidden colors to win {n} points.",
        turn.plan.multiplier,
    )
    banner = h.div[h.h1[_("{team} can steal!", team=board.sides.labels[board.side])], h.p[prize]]
    return guessing_layout(
        board,
        # Away from its usual place, so that one tap too many cannot throw the steal away.
        head=[banner, answer_pad.dont_know_button()],
        clue=None,
        palette=answer_pad.palette(match.state.setup.deck),
        # Translators: a button. The other team guesses, to take a point.
        actions=answer_pad.answer_button(_("Steal")),
        css_class="stealing",
    )


def _clue_size_picker(match: ColorMatch, turn: Turn, answer_pad: AnswerPad) -> Node:
    # Translators: followed by the choices 1 word, 2 words and so on.
    legend = ngettext(
        "{n} word left. Words in this clue:", "{n} words left. Words in this clue:", turn.words_left
    )
    return h.fieldset(".clue-size")[
        h.legend[legend],
        (
            h.label[
                h.input(
                    on_tap(answer_pad.set_clue_size, words),
                    type="radio",
                    name="words",
                    checked=words == match.clue_size,
                ),
                h.span[word_count_text(words)],
            ]
            for words in rules.clue_sizes(match.state, turn)
        ),
    ]
