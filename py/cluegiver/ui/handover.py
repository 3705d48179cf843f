"""Passing the tablet to the next giver."""

import htpy as h
from htpy import Node

from cluegiver.games.protocol import Player
from cluegiver.play.roster import label
from cluegiver.ui.controls import button, note
from cluegiver.ui.fit import fit
from cluegiver.ui.sides import badge, side_class


def offered(givers: list[Player], chosen: list[int]) -> Player:
    """The one of `givers` who was tapped last, or else the first."""
    tapped = (player for number in reversed(chosen) for player in givers if player.id == number)
    return next(tapped, givers[0])


def other_givers(givers: list[Player], giver: Player, *, named: bool = False) -> Node:
    """`named` says whom they would replace, for a screen that has two givers."""
    lead = f"Instead of {label(giver)}:" if named else "Or choose:"
    others = [
        button(label(player), "giver", player.id, look="chip")
        for player in givers
        if player != giver
    ]
    return (
        others
        and h.div(".row.tight.others", role="group", aria_label="Other clue-givers")[
            h.span(".hint")[lead], others
        ]
    )


def handover(
    *,
    progress: str,
    giver: str,
    side: int,
    team: str,
    instruction: str,
    choices: Node,
    notes: list[str],
    actions: Node,
) -> Node:
    return h.section(class_=["handover", side_class(side)])[
        h.div(".ticket")[
            h.p(".ticket-head")[badge(side, team), h.span[progress]],
            h.div(".ticket-body")[
                h.h1[
                    h.span(".lead")["Pass the tablet to"],
                    " ",
                    h.span(".giver", data_testid="giver", dir="auto", style=fit(giver))[giver],
                ],
                h.p(".instruction")[instruction],
            ],
        ],
        (choices or notes)
        and h.div(".handover-more.scroll", tabindex=0, role="group", aria_label="This turn")[
            notes and h.div(".notes")[map(note, notes)], choices
        ],
        h.div(".row.actions")[actions],
    ]


def players_button() -> Node:
    return button("Players", "players", symbol="users")
