"""German has the longest words: its real texts fit the main screens of a small phone."""

from cluegiver.settings import Settings
from cluegiver.tools import messages
from support.layout_host import PHONES
from support.tablet import Tablet

GERMAN = messages.read("de")
# The taps that lead on from one screen to the next.
TOUR = (
    ("settings", "Settings"),
    ("decks", "Back", "Decks"),
    ("setup", "Back", "Midnight Taboo", "House rules"),
    ("handover", "Start game"),
    ("turn", "Start turn"),
    ("handover", "Home", "Color Combo", "Start game"),
    ("secret", "Show my colors"),
    ("table", "Hide and play"),
    ("table", "Home", "Guess the colors"),
    ("clues", "Home", "Five Clues"),
    ("reveal", "Give up"),
    ("result", "End game", "End now"),
    ("home", "Home"),
    ("history", "History"),
)


def test_german_fits_a_small_phone(at):
    host = at(Tablet()).resize(*PHONES[0])
    host.page.get_by_test_id("language").select_option("de")
    for screen, *taps in TOUR:
        host.tap(*(GERMAN[name].string for name in taps)).check_layout(
            screen, PHONES[:1], axe=False
        )


def test_importing_fits_a_phone_at_the_largest_text(at):
    host = at(Tablet(), Settings(language="de", text_size=130))
    host.tap(GERMAN["Decks"].string, GERMAN["Import"].string).check_layout(
        "import", PHONES, axe=False
    )
    host.page.get_by_role("textbox").fill("Strand: Sand, Meer\nOma\nKatze: Hund, Maus")
    save = GERMAN["Save deck"].string
    host.until(host.button(save)).check_layout("import", PHONES, axe=False).tap(save)
    host.until(host.button(GERMAN["Play this deck"].string)).check_layout(
        "import", PHONES, axe=False
    )
