"""Helpers that set up games of Taboo and play moves written as short strings."""

from itertools import count
from random import Random

from cluegiver.cards.card import Card
from cluegiver.games.card_turn import Confirm, Deal, Mark, Score, StartTurn
from cluegiver.games.protocol import Player, TimeUp
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.schedule import eligible_givers
from cluegiver.games.taboo.state import HouseRules, Setup
from cluegiver.library.card_memory import CardMemory
from cluegiver.play.card_supply import CardSupply
from cluegiver.play.dealer import Dealer
from cluegiver.play.taboo.match import TabooMatch
from cluegiver.storage.store import Store

MARKS = {"G": Score(Mark.GUESSED), "P": Score(Mark.PASSED), "T": Score(Mark.TABOO), "-": TimeUp()}


def card(number):
    return Card(f"Card {number}", tuple(f"no {number}{letter}" for letter in "abcde"))


def teams(*sizes):
    """Players named A1, A2, … and B1, B2, …"""
    ids = count(1)
    return tuple(
        tuple(Player(next(ids), f"{letter}{n + 1}") for n in range(size))
        for letter, size in zip("ABCDEF", sizes, strict=False)
    )


def start(*sizes, **house_rules):
    return rules.start(Setup(teams(*sizes), HouseRules(**house_rules)))


def eligible(state):
    return [player.name for player in eligible_givers(state)]


def begin_turn(state, name=None):
    players = [player for team in state.teams for player in team]
    giver = next(p for p in players if p.name == name) if name else eligible_givers(state)[0]
    return rules.apply(state, StartTurn(giver.id))


def clue(state, cards):
    """Play cards such as `G P -` or, naming each card, `1G 2P 3-`."""
    for entry in cards.split():
        state = rules.apply(state, Deal(card(entry[:-1] or f"x{len(state.dealt)}")))
        state = rules.apply(state, MARKS[entry[-1]])
    return state


def play_turn(state, cards, giver=None):
    return rules.apply(clue(begin_turn(state, giver), cards), Confirm())


def open_match(saved, device, cards=200, seed=0):
    """A match with no screen, on a deck of this many cards."""
    store = Store(device.storage)
    dealer = Dealer({"deck": map(card, range(cards))}, CardMemory(store), Random(seed))
    match = TabooMatch(saved, store, device, CardSupply(dealer))
    match.begin()
    return match
