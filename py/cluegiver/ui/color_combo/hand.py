"""The screens that show a whole hand: to its giver, to the bidders, and at last to everyone."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.games.color_combo import rules
from cluegiver.games.color_combo.moves import Bid, GoForIt, Move, OneColor
from cluegiver.games.color_combo.scoring import points
from cluegiver.games.color_combo.state import Bidding, RoundKind, State, Turn
from cluegiver.play.color_combo.match import ColorMatch
from cluegiver.players.names import player_name
from cluegiver.players.sides import Sides
from cluegiver.text import _, ngettext
from cluegiver.ui.color_combo.swatches import hand
from cluegiver.ui.color_combo.texts import NO_COLOR_NAMES, guesser_name, special_rules
from cluegiver.ui.common.sides import side_class, turn_points
from cluegiver.ui.kit.controls import aria_bool, button, primary
from cluegiver.ui.kit.parts import ELEMENT, note, scroller, with_element


def _hand_layout(side: int, heading: Node, cards: Node, notes: Node, actions: Node) -> Node:
    return h.section(class_=["hand-view", side_class(side)])[
        h.div(".hand-view-head")[heading],
        cards,
        scroller(_("About these cards"), notes, css_class="hand-view-more"),
        h.div(".row.actions")[actions],
    ]


def _reshuffle_note(turn: Turn) -> Node:
    return turn.reshuffled and note(
        _("There were no cards left, so the used ones will come up again.")
    )


def secret_view(
    match: ColorMatch, turn: Turn, hide: Callable[[], None], play: Callable[[Move], None]
) -> Node:
    instruction = ngettext(
        "You have {n} word left. Hide the cards, put the device down and say your clue.",
        "You have {n} words left. Hide the cards, put the device down and say your clue.",
        turn.words_left,
    )
    double = _("Both cards are the same color. You may tell everyone that.")
    notes = [
        *([double] if turn.is_double else []),
        *special_rules(match.state, turn.plan.side),
        _(NO_COLOR_NAMES),
    ]
    heading = _(
        "Get {guesser} to guess these colors", guesser=guesser_name(match, turn.plan, turn.giver)
    )
    return _hand_layout(
        turn.plan.side,
        [h.h1[heading], h.p[instruction]],
        hand(turn.hand, secret=True),
        [map(note, notes), _reshuffle_note(turn)],
        [
            turn.is_double
            and button(
                _("One color only"), play, OneColor(), aria_pressed=aria_bool(turn.one_color)
            ),
            # Translators: a button that hides the secret colors and starts the guessing.
            primary(_("Hide and play"), hide, icon_name="eye-off"),
        ],
    )


def auction_view(bidding: Bidding, play: Callable[[Move], None], peek: Node = None) -> Node:
    """With `peek` the hand is on the bidders' phones, and lies face down here."""
    side, bidder = bidding.to_bid
    turn = bidding.turn
    ask = _(
        "How many words do you need? The lowest bid plays. If that team misses, it loses the game."
    )
    if bidding.opened:
        ask = ngettext(
            "{name} bid {n} word. Bid lower, or tap Go for it to let them try.",
            "{name} bid {n} words. Bid lower, or tap Go for it to let them try.",
            turn.budget,
            name=player_name(turn.giver),
        )
    name = h.bdi(data_testid="giver")[player_name(bidder)]
    return _hand_layout(
        side,
        [h.h1[with_element(_("Your bid, {giver}", giver=ELEMENT), name)], h.p[ask]],
        hand((), face_down=len(turn.hand)) if peek else hand(turn.hand, secret=True),
        _reshuffle_note(turn),
        [
            peek,
            (
                # Translators: a button that offers to get the colors named in this many words.
                button(_("Bid {words}", words=words), play, Bid(words), css_class="bid")
                for words in rules.legal_bids(bidding)
            ),
            # Translators: a button that stops bidding, and lets the other clue-giver try.
            bidding.opened and button(_("Go for it"), play, GoForIt(), css_class="bid go"),
        ],
    )


def reveal_view(state: State, sides: Sides, turn: Turn, clues: Node, actions: Node) -> Node:
    return _hand_layout(
        1 - turn.plan.side if turn.stolen else turn.plan.side,
        [
            h.h1[turn_result_text(sides, turn)],
            turn_points(sides, points(state, turn), turn.plan.side),
        ],
        hand(turn.hand),
        [clues, _reshuffle_note(turn)],
        actions,
    )


def suggested_clue(words: list[str]) -> Node:
    bubbles = [h.strong(".bubble")[word] for word in words]
    return h.p(".suggested-clue")[
        with_element(_("The app would say {clue}", clue=ELEMENT), bubbles)
    ]


def turn_result_text(sides: Sides, turn: Turn) -> str:
    if turn.stolen:
        return _("Stolen by {team}!", team=sides.labels[1 - turn.plan.side])
    if turn.unfound_colors:
        alone = turn.plan.round_kind is RoundKind.AUCTION or sides.kind == "alone"
        # Translators: the colors were not guessed.
        return _("Missed!") if alone else _("Nobody got it")
    return ngettext("Got it in {n} word!", "Got it in {n} words!", turn.words_used)
