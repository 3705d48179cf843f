"""Random games, for the tests that hold for every game."""

from functools import partial

from cluegiver.games.color_combo import rules as color_rules
from cluegiver.games.color_combo.state import Harder
from cluegiver.games.color_combo.state import Setup as ColorSetup
from cluegiver.games.taboo import rules as taboo_rules
from cluegiver.games.taboo.moves import Confirm
from cluegiver.games.taboo.state import Setup as TabooSetup
from cluegiver.play.color_combo import COLOR_COMBO
from cluegiver.play.dealer import Dealer
from cluegiver.play.match import Match
from cluegiver.play.taboo import TABOO
from support.color_combo import DECK
from support.taboo import card, teams


def taboo(random):
    setup = TabooSetup(teams(random.randint(2, 5), random.randint(2, 4)))
    dealer = Dealer(map(card, range(random.choice([1, 3, 10, 200]))), random)
    return Match(TABOO, setup, 0, ()), lambda state: taboo_rules.chance(state, dealer.draw)


def color_combo(random, *sizes):
    harder = tuple(Harder(random.random() < 0.5, random.random() < 0.3) for _ in range(2))
    match = Match(COLOR_COMBO, ColorSetup(teams(*sizes), DECK, harder, "No food"), 0, ())
    chance = partial(color_rules.chance, random=random)
    match.deal(chance)
    return match, chance


def color_pair(random):
    return color_combo(random, 2)


def color_trio(random):
    return color_combo(random, 3)


def color_teams(random):
    return color_combo(random, random.randint(2, 5), random.randint(2, 4))


COLOR_KINDS = [color_pair, color_trio, color_teams]
KINDS = [taboo, *COLOR_KINDS]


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
