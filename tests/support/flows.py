"""Helpers that tap through common stretches of the app on the fake device."""

from support.tablet import Tablet

FOUR = "Ann, Bo, Cy, Di"


def taboo(players=FOUR):
    """Taboo's setup, with these players."""
    return Tablet().tap("Midnight Taboo").add_players(players)


def untimed(tablet):
    return tablet.tap("House rules").select("Turn length", "No timer")


def turn(tablet, *taps):
    """A turn with no clock."""
    return tablet.tap("Start turn", *taps, "End turn", "Confirm")


def finished():
    tablet = turn(untimed(taboo()).tap("Start game"), "Got it", "Got it")
    return turn(turn(turn(tablet)))


def names_by_team(tablet):
    """The names on each team, in setup or in a game."""
    screen = tablet.app.navigator.screen
    return [[player.name for player in team] for team in getattr(screen, "match", screen).teams]


def words_of_a_turn(tablet, cards, mark="Got it"):
    """Start a turn, and score this many cards or until none is left."""
    tablet.tap("Start turn")
    words = []
    while len(words) < cards and tablet.screen == "turn":
        words.append(tablet.one("word"))
        tablet.tap(mark)
    return words


def play_at_random(tablet, random):
    """Lets some time pass, then taps a random control that stays within the game."""
    elsewhere = ("Home", "Rules", "Players", "End game", "Peek", "Sound", "Ask the referee")
    named = [(name, e) for name, e in tablet.controls() if name not in elsewhere]
    onward = [e for name, e in named if "data-focus" in e.attrs or name in ("Guess", "Don't know")]
    tablet.wait(random.choice([0.5, 0.5, 9]))
    controls = onward if onward and random.random() < 0.6 else [e for _, e in named]
    tablet.press(random.choice(controls))


def playing(game, players):
    tablet = Tablet().tap(game).add_players(",".join("ABCDEF"[:players]))
    if players == 6 and tablet.can("More teams"):
        tablet.tap("More teams")
    return tablet.tap("Start game")
