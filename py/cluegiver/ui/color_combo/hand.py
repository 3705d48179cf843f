"""The screens that show a whole hand: to its giver, to the bidders, and at last to everyone."""

import htpy as h
from htpy import Node

from cluegiver.games.color_combo import rules
from cluegiver.games.color_combo.scoring import points
from cluegiver.games.color_combo.state import Bidding, Stage, State, Turn
from cluegiver.play.roster import label
from cluegiver.ui.color_combo.swatches import hand
from cluegiver.ui.color_combo.words import RESHUFFLED, guesser, side_names, special_rules
from cluegiver.ui.controls import button, counted, note, pressed, primary
from cluegiver.ui.sides import gains, side_class


def _showing(side: int, heading: Node, cards: Node, below: Node, actions: Node) -> Node:
    return h.section(class_=["showing", side_class(side)])[
        h.div(".showing-head")[heading], cards, below, h.div(".row.actions")[actions]
    ]


def secret_view(state: State, turn: Turn) -> Node:
    words = counted(turn.words_left, "You have {} word left.", "You have {} words left.")
    who = guesser(state, turn.slot, turn.giver)
    notes = [*special_rules(state, turn.slot.side), *[RESHUFFLED] * turn.reshuffled]
    if turn.double:
        notes.insert(0, "A double! You may tell the table that only one color is needed.")
    return _showing(
        turn.slot.side,
        [
            h.h1[f"Get {who} to name these"],
            h.p[words, " ", "Hide the cards, lay the tablet down and give your clue."],
        ],
        hand(turn.hand, secret=True),
        h.div(".notes")[map(note, notes)],
        [
            turn.double
            and button("One color only", "one_color", aria_pressed=pressed(turn.one_color)),
            primary("Hide and play", "hide", symbol="eye-off"),
        ],
    )


def auction_view(bidding: Bidding) -> Node:
    side, bidder = bidding.to_bid
    turn = bidding.turn
    ask = "How few words do you need? The last bidder must deliver, or lose."
    if bidding.opened:
        ask = f"{label(turn.giver)} bid {turn.budget} words. Bid lower, or make them go for it."
    return _showing(
        side,
        [h.h1["Your bid, ", h.bdi(data_testid="giver")[label(bidder)]], h.p[ask]],
        hand(turn.hand, secret=True),
        turn.reshuffled and note(RESHUFFLED),
        [
            (button(f"Bid {n}", "bid", n, look="bid") for n in rules.legal_bids(bidding)),
            bidding.opened and button("Go for it", "go_for_it", look="bid go"),
        ],
    )


def reveal_view(state: State, turn: Turn) -> Node:
    names = side_names(state)
    return _showing(
        1 - turn.slot.side if turn.stolen else turn.slot.side,
        [h.h1[how_it_went(names, turn)], h.p["Everyone can look. Tap Next to go on."]],
        hand(turn.hand),
        [gains(names, points(state, turn)), turn.reshuffled and note(RESHUFFLED)],
        primary("Next", "next", symbol="play"),
    )


def how_it_went(names: tuple[str, ...], turn: Turn) -> str:
    if turn.stolen:
        return f"Stolen by {names[1 - turn.slot.side]}!"
    if turn.hidden:
        return "Missed!" if turn.slot.stage is Stage.AUCTION else "Nobody found it"
    return counted(turn.words_used, "Found in {} word!", "Found in {} words!")
