"""A giver's phone, which knows of the game only what a link tells it."""

from cluegiver.ui.phones.page import COVER, CardsPage
from support.device import FakeDevice
from support.tablet import Dom, Tablet


def link_on(tablet):
    """The text of the Link field, or None."""
    fields = (e for e in Dom(tablet.html).elements if e.attrs.get("aria-label") == "Link")
    return next((field.attrs["value"] for field in fields), None)


class Phone(Tablet):
    def __init__(self, link, number=COVER, device=None):
        self.device, self._link, self._number = device or FakeDevice(), link, number
        self.app = CardsPage(self.device, self._remember)
        self.app.open(link, number)

    def _remember(self, number):
        self._number = number

    def reloaded(self):
        return Phone(self._link, self._number)

    def words(self):
        """Goes through all the cards, from the cover."""
        words = [self.tap("Show cards").one("word")]
        while self.can("Next card"):
            words.append(self.tap("Next card").one("word"))
        return words

    def colors(self):
        return self.tap("Show cards").all("secret")
