"""German has the longest words: its real texts fit the main screens of a small phone."""

from browser.conftest import watched_page
from cluegiver.tools import messages
from support.looks import PHONES, LookingHost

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


def test_german_fits_a_small_phone(browser, server):
    faults = []
    with watched_page(browser, server, faults, locale="de-DE") as page:
        host = LookingHost(page, faults).resize(*PHONES[0]).open(server.url).stop_the_clock()
        for screen, *taps in TOUR:
            host.tap(*(GERMAN[name].string for name in taps)).look(screen, PHONES[:1], axe=False)
    assert not faults, "\n".join(faults)
