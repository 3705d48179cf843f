"""Random games, for the tests that hold for every game."""

from cluegiver.games.taboo import rules as taboo_rules
from cluegiver.games.taboo.moves import Confirm
from cluegiver.games.taboo.state import Setup as TabooSetup
from cluegiver.play.dealer import Dealer
from cluegiver.play.match import Match
from cluegiver.play.taboo import TABOO
from support.taboo import card, teams


def taboo(random):
    setup = TabooSetup(teams(random.randint(2, 5), random.randint(2, 4)))
    dealer = Dealer(map(card, range(random.choice([1, 3, 10, 200]))), random)
    return Match(TABOO, setup, 0, ()), lambda state: taboo_rules.chance(state, dealer.draw)


KINDS = [taboo]


def pick(match, random):
    moves = match.game.rules.legal_moves(match.state)
    return Confirm() if Confirm() in moves and random.random() < 0.6 else random.choice(moves)


def random_game(kind, random):
    """Yield the match after each move of a whole game."""
    match, chance = kind(random)
    for _ in range(5000):
        yield match
        if match.over:
            return
        if random.random() < 0.05:
            match.undo()
        else:
            match.append(pick(match, random))
            match.deal(chance)
    raise AssertionError("the game did not end")
