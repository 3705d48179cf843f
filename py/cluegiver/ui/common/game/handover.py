"""Passing the device to the next giver."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from cluegiver.games.protocol import Player
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.players.names import player_name
from cluegiver.text import _
from cluegiver.ui.common.sides import badge, emblem, sentence_with_giver, side_class
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.icons import Icon, icon
from cluegiver.ui.kit.parts import ELEMENT, note, scroller


class Job(NamedTuple):
    """What someone does during a turn. A game's first hand-overs list them."""

    icon_name: Icon
    who: str
    what: str


class Briefing(NamedTuple):
    """What a game says on its hand-over."""

    giver: str
    instruction: str
    stakes: str
    jobs: Sequence[Job]
    # The other players who could give.
    choices: Node
    notes: Sequence[str] = ()


def someone_on(team: str, *, again: bool) -> str:
    """Stands for an unnamed giver. `again` is for one who has had a turn."""
    if again:
        return _("someone on {team} who has had the fewest turns", team=team)
    # Translators: stands for a name in "Pass the device to {giver}".
    return _("someone on {team} who hasn't had a turn", team=team)


def other_givers(
    givers: list[Player], giver: Player, choose: Callable[[int], None], *, named: bool = False
) -> Node:
    """`named` says whom they would replace, for a screen that has two givers."""
    lead = _("Instead of {name}:", name=player_name(giver)) if named else _("Or someone else:")
    others = [
        button(player_name(each), choose, each.id, css_class="chip")
        for each in givers
        if each != giver
    ]
    return (
        others
        and h.div(".row.tight.others", role="group", aria_label=_("Other clue-givers"))[
            h.span(".hint")[lead], others
        ]
    )


def handover(
    board: Scoreboard, briefing: Briefing, start: Node, tools: Node, phone_link: Node = None
) -> Node:
    """`start` goes mid-screen, so that a double tap on the last screen's buttons misses it.

    With `phone_link` the device stays where it is, and the giver takes the cards from it.
    """
    giver, instruction, stakes, jobs, choices, notes = briefing
    side = board.side
    # Translators: {giver} is a name, or a text such as "someone on Team A".
    heading = _("Pass the device to {giver}", giver=ELEMENT)
    if phone_link:
        heading = _("Up next: {giver}", giver=ELEMENT)
    if board.hot_seat:
        heading = _("In the hot seat: {player}", player=ELEMENT)
    lines = [h.li[icon(job.icon_name), h.p[h.strong[job.who, ":"], " ", job.what]] for job in jobs]
    return h.section(class_=["handover", side_class(side), {"on-phones": bool(phone_link)}])[
        h.div(".handover-card")[
            h.p(".handover-card-head")[
                badge(side, board.sides.labels[side]), h.span[board.progress]
            ],
            h.div(".handover-card-body")[
                h.span(".emblem")[emblem(side)],
                h.h1[sentence_with_giver(heading, giver)],
                stakes and h.p(".stakes", style=fit_style(stakes))[stakes],
                start,
                h.p(".instruction", style=fit_style(instruction))[instruction],
            ],
        ],
        phone_link,
        (choices or notes or lines)
        and scroller(
            _("This turn"),
            lines and h.ul(".jobs")[lines],
            choices,
            notes and h.div(".notes")[map(note, notes)],
            css_class="handover-more",
        ),
        h.div(".row.handover-tools")[tools],
    ]
