"""The turn, and the turn paused."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.games.taboo.state import Mark, Turn
from cluegiver.play.taboo.match import TabooMatch
from cluegiver.text import N_, _
from cluegiver.ui.common.card import card_face
from cluegiver.ui.common.game.board import giver_name, whose_turn
from cluegiver.ui.common.marks import MARKS
from cluegiver.ui.common.sides import badge, side_class
from cluegiver.ui.kit.bindings import Action, region
from cluegiver.ui.kit.controls import button, pressed
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.parts import note, with_element

RESHUFFLED = N_("The deck ran out, so earlier cards were reshuffled.")


class TurnView:
    """The card or the blindfold, with the controls round it."""

    def __init__(
        self,
        score: Callable[[Mark], None],
        blindfold: Callable[[bool], None],
        pause: Action,
        end_turn: Action,
    ) -> None:
        self._score, self._blindfold, self._pause, self._end_turn = (
            score,
            blindfold,
            pause,
            end_turn,
        )

    def live(self, match: TabooMatch, turn: Turn) -> Node:
        def card() -> str:
            shown, hints = match.card, match.state.setup.house.hints
            face = shown and card_face(
                shown, live=True, hints=hints, shapes=match.picture(shown, turn)
            )
            return f'<div id="card" class="card">{face}</div>'

        return h.section(class_=f"turn {side_class(turn.team)}")[
            h.div("#card-frame.card-frame")[region(card)], self._controls(match, turn)
        ]

    def blind(self, match: TabooMatch, turn: Turn, board: Node) -> Node:
        return h.section(class_=f"turn blind {side_class(turn.team)}")[
            board, self._controls(match, turn)
        ]

    def _controls(self, match: TabooMatch, turn: Turn) -> Node:
        blind, untimed = match.log.blindfold, match.clock is None

        def scoring(place: str, label: str, mark: Mark, effect: str) -> Node:
            control = button(
                label,
                self._score,
                mark,
                css_class=mark.value,
                icon_name=MARKS[mark.value][0],
                disabled=blind,
                data_testid="primary" if mark is Mark.GUESSED else None,
                aria_describedby=f"effect-{place}",
            )
            return h.div(class_=["score-button", place])[control, h.p(id=f"effect-{place}")[effect]]

        def point_for(*sides: int) -> str:
            names = ", ".join(match.sides.labels[side] for side in dict.fromkeys(sides))
            return _("+1 for {team}", team=names)

        no_point = _("No point")
        gained = _("+1 point") if match.state.together else point_for(turn.team, turn.guessers)
        penalty = no_point if turn.watchers is None else point_for(turn.watchers)
        return [
            not blind and h.h1(".sr-only")[_("Give clues for this card")],
            h.div(".turn-note", role="status")[turn.reshuffled and note(_(RESHUFFLED), "shuffle")],
            scoring("got", _("Got it"), Mark.GUESSED, gained),
            scoring(
                "pass", _("Pass"), Mark.PASSED, penalty if match.pass_costs_a_point else no_point
            ),
            scoring("buzzer", _("Taboo!"), Mark.TABOO, penalty),
            h.div(class_=["turn-tools", {"untimed": untimed}])[
                button(
                    _("Blindfold"),
                    self._blindfold,
                    not blind,
                    icon_name="eye" if blind else "eye-off",
                    aria_pressed=pressed(blind),
                ),
                button(_("Pause"), self._pause, icon_name="pause"),
                untimed and button(_("End turn"), self._end_turn, icon_name="flag"),
            ],
        ]


def paused_view(match: TabooMatch, resume: Node, end_game: Node) -> Node:
    """`resume` lies on the card, away from Pause and the buttons that score."""
    board = match.scoreboard()
    name = giver_name(board)
    giver = h.span(".giver", data_testid="giver", dir="auto", style=fit_style(name))[name]
    return h.section(class_=["paused", side_class(board.side)])[
        h.div(".card-back")[
            icon("moon"),
            h.h1[_("Paused")],
            badge(board.side, board.sides.labels[board.side]),
            h.p[with_element(whose_turn(board), giver, "lead")],
            resume,
        ],
        h.div(".row")[h.p(".hint")[_("Tap Resume when everyone is ready.")], end_game],
    ]
