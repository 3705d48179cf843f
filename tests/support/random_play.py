"""Random games, for the tests that hold for every game."""

from contextlib import suppress
from functools import partial

from cluegiver.games.color_combo import rules as color_rules
from cluegiver.games.color_combo.state import Harder
from cluegiver.games.color_combo.state import HouseRules as ColorHouseRules
from cluegiver.games.color_combo.state import Setup as ColorSetup
from cluegiver.games.protocol import IllegalMove, Player
from cluegiver.games.seating import Reseat
from cluegiver.games.taboo import rules as taboo_rules
from cluegiver.games.taboo.moves import Confirm
from cluegiver.games.taboo.state import HouseRules
from cluegiver.games.taboo.state import Setup as TabooSetup
from cluegiver.play.color_combo import COLOR_COMBO
from cluegiver.play.dealer import Dealer
from cluegiver.play.match import Match
from cluegiver.play.seen import CardMemory
from cluegiver.play.store import Store
from cluegiver.play.taboo import TABOO
from support.color_combo import DECK
from support.device import MemoryStorage
from support.taboo import card, teams


def taboo(random, *sizes):
    house = HouseRules(
        seconds=random.choice([15, 60, 180, None]),
        turns_each=random.choice([1, 1, 2, 5]),
        free_passes=random.choice([0, 1, 3, None]),
        forbidden=(random.choice([None, 0, 3]), random.choice([None, 1])),
        hints=random.random() < 0.3,
    )
    cards = map(card, range(random.choice([1, 3, 10, 200])))
    dealer = Dealer(cards, CardMemory(Store(MemoryStorage())), random)
    match = Match(TABOO, TabooSetup(teams(*sizes), house), 0, ())
    return match, partial(taboo_rules.chance, draw=dealer.draw)


def taboo_teams(random):
    return taboo(random, random.randint(2, 5), random.randint(2, 4))


def taboo_together(random):
    return taboo(random, random.randint(2, 4))


def color_combo(random, *sizes):
    harder = tuple(Harder(random.random() < 0.5, random.random() < 0.3) for _ in range(2))
    house = ColorHouseRules(harder, "No food", random.choice([5, 10]))
    match = Match(COLOR_COMBO, ColorSetup(teams(*sizes), DECK, house), 0, ())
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
KINDS = [taboo_teams, taboo_together, *COLOR_KINDS]


def reseat(match, random):
    """Someone arrives, leaves, changes team, is renamed or is replaced. It may be illegal."""
    sides = [list(team) for team in match.state.teams]
    team = random.choice(sides)
    newcomer = Player(1000 + len(match.moves), f"New {len(match.moves)}")
    change = random.choice(["arrive", "leave", "move", "rename", "replace"])
    player = newcomer if change == "arrive" else team.pop(random.randrange(len(team)))
    joining = {"rename": player._replace(name=newcomer.name), "replace": newcomer}
    if change != "leave":
        (random.choice(sides) if change == "move" else team).append(joining.get(change, player))
    return Reseat(tuple(map(tuple, sides)))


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
        elif match.game.rules.between_turns(match.state) and random.random() < 0.15:
            with suppress(IllegalMove):
                match.append(reseat(match, random))
        else:
            match.append(pick(match, random))
            match.deal(chance)
    raise AssertionError("the game did not end")
