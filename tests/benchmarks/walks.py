"""What the benchmark does at the app. Each walk starts in a new tab, on a repeat visit.

A string is a tap on the control that has this name, or else whose name starts with it.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from benchmarks import inputs
from benchmarks.inputs import SIX_CARDS, as_csv, as_json, as_word_list, as_xlsx


class Step(NamedTuple):
    """tapper.js carries out each `kind`. A step lasts at least until the text `until` shows."""

    name: str
    kind: str = "tap"
    control: str = ""
    value: str | bytes = ""
    until: str = ""
    is_timed: bool = True


class Walk(NamedTuple):
    steps: Sequence[Step | str]
    stored: Mapping[str, str] = {}
    is_large: bool = False
    # Whether the last release lacks it.
    is_new: bool = False
    link: str = ""


def key(field):
    return Step("a key", "key", field)


def paste(name, field, text, until=""):
    return Step(name, "paste", field, text, until)


def upload(name, data, until):
    return Step(name, "file", "Deck file", data, until)


def language(code, until):
    return Step("a language", "choose", "[data-testid=language]", code, until)


def as_step(step):
    return Step(step, control=step) if isinstance(step, str) else step


def again_and_again(*steps, warm_ups=20, times=6):
    """Once, then quickly and untimed while the browser optimises, then timed again."""
    untimed = [as_step(step)._replace(is_timed=False) for step in steps]
    return [*steps, *untimed * warm_ups, *steps * times]


def importing(*steps, is_large=False):
    return Walk(["Decks", "Import", *steps], is_large=is_large)


GOT_IT = again_and_again("Got it", warm_ups=30, times=12)
PICKS = again_and_again(Step("a color", control="Red"))
TIME_UP = Step("time is up", "time-up", is_timed=False)
FIRST_CARD = ["Midnight Taboo", "Start game", "Start turn"]
END = ["End game", "End now"]
LARGE = inputs.made_up_cards(15_000)
FOUND = "15,000 cards found"

# fmt: off
WALKS = {
    "Taboo": Walk([
        *FIRST_CARD, *GOT_IT, *["Pass", "Taboo!", "Undo"] * 3, *["Pause", "Resume"] * 2, TIME_UP,
        Step("a word", control=".review li button"), "Ask the referee",
        *[key(".field input")] * 3, "Close", "Confirm", "Players", "Back", *END,
        "Details", "Close", Step("Share result", "download", "Share result"), "Rematch", "Home",
        "History", "Back", "Resume game",
    ]),
    "Setup": Walk([
        "Midnight Taboo", "Shuffle teams", "Player 2", "Close",
        *again_and_again(key("Player names"), warm_ups=10), "Add",
        "Groups", "Close", "Decks", "Kids", "Kids",
        "Our words", "House rules", "Rules", "Close", "Back", "Midnight Taboo",
    ]),
    "Color Combo": Walk([
        "Color Combo", "Start game", "Show my colors", "Hide and play", "Don't know",
        "2 words", *PICKS, "Guess",
    ]),
    "Fishbowl": Walk([
        "Fishbowl", "Start game", "Start turn", *again_and_again("Got it", warm_ups=6, times=6),
    ], is_new=True),
    "Five Clues": Walk([
        "Five Clues", *again_and_again(key("Your answer")), "Guess",
        *["Another clue", "Give up", "Next"] * 3,
    ]),
    "Guess the colors": Walk(["Guess the colors", "Don't know", *PICKS, "Guess"]),
    "Pages": Walk([
        *["Rules", "Close", "Settings", "Back", "History", "Back", "Share this app", "Close"] * 2,
        language("de", "Regeln"), language("en", "Rules"),
    ]),
    "Decks": Walk([
        *["Decks", "Everyday", "Back", "Back"] * 2, "Decks", "Everyday", "More", "Share", "Close",
        "Print", "Back", *[key("Search cards")] * 3, "Back", *[key("Search all decks")] * 3,
    ]),
    "Paste": importing(
        paste("eight words", "Or paste cards", inputs.EIGHT_WORDS, "8 cards found"),
        paste("one more", "Or paste cards", f"{inputs.EIGHT_WORDS}\nmoon", "9 cards found"),
        "Save deck",
    ),
    "CSV": importing(upload("six cards as CSV", as_csv(SIX_CARDS), "6 cards found")),
    "Workbook": importing(upload("a workbook of six", as_xlsx(SIX_CARDS), "6 cards found")),
    "Deck link": Walk([Step("a link", "link", value=inputs.DECK_LINK, until="cards")]),
    "A turn's link": Walk(
        [Step("next card", control="[data-testid=primary]")] * 3, is_new=True, link=inputs.TURN_LINK
    ),
    "Cards on phones": Walk([
        "Midnight Taboo", "Cards on phones", "Start game", "Start turn", *["Got it"] * 4,
    ], is_new=True),
    "40 players, 6 teams, the board": Walk([
        "Midnight Taboo", paste("40 names", "Player names", inputs.FORTY_NAMES), "Add",
        *["More teams"] * 4, *[key("Player names")] * 3, paste("no name", "Player names", ""),
        "Start game", Step("Open board", "board", is_timed=False), "Start turn", *["Got it"] * 6,
    ], is_large=True),
    "500 games, 45,000 played": Walk([
        *FIRST_CARD, *["Got it"] * 6, TIME_UP, "Confirm", *END, "Home", *["History", "Back"] * 2,
        "Guess the colors", "Red", "Red", "Home", "Settings",
        Step("Save a backup", "download", "Save a backup"),
    ], inputs.much_used(), is_large=True),
    "15,000 cards": importing(
        upload("as JSON", as_json(LARGE), FOUND),
        upload("50,001, refused", as_csv(inputs.made_up_cards(50_001)), "50,000"),
        upload("as a word list", as_word_list(LARGE), FOUND),
        upload("as a workbook", as_xlsx(LARGE), FOUND),
        upload("as CSV", as_csv(LARGE), FOUND),
        Step("Save deck", control="Save deck", until="Play this deck"), "Back", "Bench",
        *[key("Search cards")] * 3, "Play this deck", "Start game", "Start turn", *["Got it"] * 4,
        is_large=True,
    ),
}
# fmt: on
