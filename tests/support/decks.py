"""Helpers that open the deck screens and read what they have stored."""

from cluegiver.library.own_decks import deck_ids_in, load_deck
from support.tablet import Tablet

LESSON = "Kite: wind, string, sky\nSnail: slow, shell\n<b>Bold</b>: <i>, dark\nkite: fly, toy\n"
BOX = "Or paste cards"
LANGUAGE = "Language of the deck"


def importing(text=LESSON):
    return Tablet().tap("Decks", "Import").fill(BOX, text)


def editing():
    return importing().tap("Save deck", "Back", "My deck 3 cards")


def stored(tablet):
    """The cards of each own deck in the database, by its title."""
    entries = tablet.device.database.data
    decks = [load_deck(deck_id, entries) for deck_id in deck_ids_in(entries)]
    assert len({info.title for info, _ in decks}) == len(decks)
    return {info.title: cards for info, cards in decks}


def own(tablet):
    return {title: [card.word for card in cards] for title, cards in stored(tablet).items()}


def open_link(link, tablet=None):
    tablet = tablet or Tablet()
    tablet.app.open_link(link[link.index("#") :])
    return tablet


def link_of(tablet):
    """Copies the link of the deck whose screen is open."""
    return tablet.tap("Share", "Copy link", "Close").device.clipboard
