"""The details of a finished game of Taboo: each giver's cards."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.games.card_turn import Mark, Turn
from cluegiver.games.protocol import ShownItem
from cluegiver.players.names import player_name
from cluegiver.text import ngettext
from cluegiver.ui.common.marks import marked_words
from cluegiver.ui.common.sides import badge


def cards_by_giver(turns: Sequence[Turn]) -> Node:
    # Someone who changed teams is listed once for each team.
    by_giver: dict[tuple[int, int], list[Turn]] = {}
    for turn in turns:
        by_giver.setdefault((turn.giver.id, turn.team), []).append(turn)
    return map(_giver_cards, by_giver.values())


def _giver_cards(turns: list[Turn]) -> Node:
    guessed = sum(turn.count(Mark.GUESSED) for turn in turns)
    played = (each for turn in turns for each in turn.cards if each.mark is not Mark.UNSCORED)
    return h.div(".giver-cards")[
        h.h3[
            badge(turns[0].team, player_name(turns[-1].giver)),
            h.span[ngettext("{n} card guessed", "{n} cards guessed", guessed)],
        ],
        marked_words(ShownItem(mark.value, card.word) for card, mark in played),
    ]
