"""A class of 28 in six teams, with the longest names that are allowed."""

from support.tablet import Tablet

TEAMS = [
    "The Magnificent Midnight Moths",
    "Donaudampfschifffahrtskapitäne",
    "Wombats Who Wander Way Too Far",
    "Mrs Whitmore’s Word Wizards II",
    "Quizzically Quarrelsome Quails",
    "Definitely Not the Losing Team",
]
PLAYERS = (
    "Wilhelmina Featherstonehaugh, Maximiliano Wojciechowski-Webb, Christopher, Alexandria, "
    "Bartholomew, Konstantinos, Anastasia, Muhammad, Guadalupe, Ann, Bo, Cy, Di, Ed, Flo, Gus, "
    "Hal, Ida, Jo, Kai, Lu, Mo, Nia, Oz, Pia, Raj, Sam, Tom"
)


def six_teams(text_size="Normal"):
    """A tablet at Taboo's setup."""
    tablet = Tablet().tap("Settings").select("Text size", text_size).tap("Back", "Midnight Taboo")
    tablet.add_players(PLAYERS).tap(*["More teams"] * 4)
    for letter, name in zip("ABCDEF", TEAMS, strict=True):
        tablet.tap(f"Team {letter}").fill("Team name", name).tap("Rename")
    return tablet


def cards(count, buzzer="Taboo!"):
    """The taps of a turn that ends with this many cards, the one in hand included."""
    return (["Got it", "Got it", "Pass", "Got it", buzzer] * count)[: count - 1]
