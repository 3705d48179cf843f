"""The end of a game of Taboo."""

import htpy as h
from htpy import Node

from cluegiver.games.protocol import leaders
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.state import Mark, State, Turn
from cluegiver.play.roster import label
from cluegiver.ui.controls import counted
from cluegiver.ui.icons import icon
from cluegiver.ui.result import against_record, result, verdict
from cluegiver.ui.sides import badge
from cluegiver.ui.taboo.marks import MARK_ICONS, MARK_NAMES


def result_view(state: State, names: tuple[str, ...], to_beat: int | None) -> Node:
    scores = rules.scores(state)
    winners = leaders(scores)
    by_giver: dict[int, list[Turn]] = {}
    for turn in state.turns:
        by_giver.setdefault(turn.giver.id, []).append(turn)
    headline = verdict(names, winners)
    subline = counted(max(scores) - min(scores), "Won by {} point.", "Won by {} points.")
    if state.together:
        headline = counted(scores[0], "{} point together!", "{} points together!")
        subline = against_record(scores[0], to_beat)
    return result(
        headline=headline,
        subline=subline,
        side=winners[0],
        names=names,
        sheet=rules.score_sheet(state),
        details=[h.h2["The clue-givers"], map(_giver, by_giver.values())],
    )


def _giver(turns: list[Turn]) -> Node:
    guessed = sum(turn.count(Mark.GUESSED) for turn in turns)
    return h.div(".giver-cards")[
        h.h3[
            badge(turns[-1].team, label(turns[-1].giver)),
            h.span[counted(guessed, "{} card guessed", "{} cards guessed")],
        ],
        h.ul[
            (
                h.li(class_=mark.value)[
                    icon(MARK_ICONS[mark]),
                    h.span(".sr-only")[f"{MARK_NAMES[mark]}: "],
                    h.bdi[card.word],
                ]
                for turn in turns
                for card, mark in turn.cards
                if mark is not Mark.UNSCORED
            )
        ],
    ]
