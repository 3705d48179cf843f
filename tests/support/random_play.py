"""Random games, for the tests that hold for every game.

Each of `KINDS` takes a `Random`, and returns an unplayed log and a function that opens a match.
"""

from dataclasses import replace
from functools import partial

from cluegiver.games.card_turn import Confirm
from cluegiver.games.color_combo.state import Handicap
from cluegiver.games.color_combo.state import HouseRules as ColorHouseRules
from cluegiver.games.color_combo.state import Setup as ColorSetup
from cluegiver.games.fishbowl.state import Setup as FishbowlSetup
from cluegiver.games.protocol import MAX_TEAMS, EndNow, FinishRound, Player, Role
from cluegiver.games.taboo.state import HouseRules
from cluegiver.games.taboo.state import Setup as TabooSetup
from cluegiver.games.teams import ChangePlayers
from cluegiver.play.color_combo.codec import COLOR_COMBO
from cluegiver.play.color_combo.match import ColorMatch
from cluegiver.play.fishbowl.codec import FISHBOWL
from cluegiver.play.fishbowl.match import FishbowlMatch
from cluegiver.play.log import Log
from cluegiver.play.save_summary import save_key
from cluegiver.play.saves import SavedGame, saved_game_document
from cluegiver.play.taboo.codec import TABOO
from cluegiver.storage.store import Store
from support.color_combo import DECK
from support.device import FakeDevice
from support.taboo import card, open_match, teams

_ROLES = [*Role, Role.GIVES, Role.GIVES]


def with_roles(random, sizes):
    """The first of each team always gives."""
    return tuple(
        (first, *(player._replace(role=random.choice(_ROLES)) for player in others))
        for first, *others in teams(*sizes)
    )


def taboo(random, *sizes):
    house = HouseRules(
        seconds=random.choice([15, 60, 180, None]),
        turns_each=random.choice([1, 1, 2, 5] if len(sizes) < 3 else [1, 1, 2]),
        free_passes=random.choice([0, 1, 3, None]),
        forbidden=tuple(random.choice([None, 0, 3]) for _ in range(MAX_TEAMS)),
        hints=random.random() < 0.3,
        rounds=random.choice([None, None, 1, 3]),
    )
    names = tuple(random.choice(["", f"Owls {side}"]) for side in range(len(sizes)))
    setup = TabooSetup(with_roles(random, sizes), house, names if len(sizes) > 1 else ())
    return Log(TABOO, setup, 0), partial(open_match, cards=random.choice([1, 3, 10, 200]))


def taboo_teams(random, count=2):
    return taboo(random, random.randint(2, 5), *(random.randint(2, 4) for _ in range(count - 1)))


def taboo_many_teams(random):
    return taboo_teams(random, random.randint(3, MAX_TEAMS))


def taboo_together(random):
    return taboo(random, random.randint(2, 4))


def taboo_trio(random):
    log, opened = taboo(random, 3)
    return Log(TABOO, replace(log.setup, teams=teams(3), trio=True), 0), opened


def fishbowl(random):
    def opened(saved, device):
        match = FishbowlMatch(saved, Store(device.storage), device, random)
        match.begin()
        return match

    sizes = [random.randint(2, 4) for _ in range(random.choice([2, 2, 3]))]
    cards = tuple(map(card, range(random.choice([1, 3, 6]))))
    return Log(FISHBOWL, FishbowlSetup(with_roles(random, sizes), cards, 60), 0), opened


def color_combo(random, *sizes):
    def opened(saved, device):
        match = ColorMatch(saved, Store(device.storage), device, random)
        match.begin()
        return match

    handicaps = tuple(Handicap(random.random() < 0.5, random.random() < 0.3) for _ in range(2))
    house = ColorHouseRules(handicaps, "No food", random.choice([5, 10]))
    player_teams = teams(*sizes) if sizes == (3,) else with_roles(random, sizes)
    return Log(COLOR_COMBO, ColorSetup(player_teams, DECK, house), 0), opened


def color_pair(random):
    return color_combo(random, 2)


def color_trio(random):
    return color_combo(random, 3)


def color_teams(random):
    return color_combo(random, random.randint(2, 5), random.randint(2, 4))


COLOR_KINDS = [color_pair, color_trio, color_teams]
KINDS = [taboo_teams, taboo_many_teams, taboo_together, taboo_trio, fishbowl, *COLOR_KINDS]


def random_change(match, random):
    """Someone arrives, leaves, moves, is renamed, recast or replaced. It may be illegal."""
    sides = [list(team) for team in match.teams]
    team, moves = random.choice(sides), len(match.log.moves)
    newcomer = Player(1000 + moves, f"New {moves}")
    change = random.choice(["arrive", "leave", "move", "rename", "recast", "replace"])
    player = newcomer if change == "arrive" else team.pop(random.randrange(len(team)))
    joining = {
        "rename": player._replace(name=newcomer.name),
        "recast": player._replace(role=random.choice(list(Role))),
        "replace": newcomer,
    }
    if change != "leave":
        (random.choice(sides) if change == "move" else team).append(joining.get(change, player))
    return ChangePlayers(tuple(map(tuple, sides)), match.state.setup.team_names)


def pick(match, random):
    if match.rules.between_turns(match.state):
        if random.random() < 0.15:
            return random_change(match, random)
        if random.random() < 0.02:
            return random.choice([EndNow(), FinishRound()])
    moves = match.rules.legal_moves(match.state)
    return Confirm() if Confirm() in moves and random.random() < 0.6 else random.choice(moves)


def random_game(kind, random, device=None):
    """Yield the `Match` after each move, undo or reload of a whole game. It has no screen."""
    device = device or FakeDevice()
    log, opened = kind(random)
    match = opened(SavedGame(log), device)
    for _ in range(5000):
        yield match
        if match.outcome:
            return
        luck = random.random()
        if luck < 0.05:
            match.undo()
        elif luck < 0.07:
            match = opened(
                saved_game_document(log.game).read(device.storage.data[save_key(log.game.id)]),
                device,
            )
        else:
            match.play(pick(match, random))
    raise AssertionError("the game did not end")
