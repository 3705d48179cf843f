"""Loading the site's files after start-up, and the errors that loading can raise."""

from typing import Protocol

# How the fragment of a link to a deck begins, and that of a link to one turn's cards.
DECK_LINK = "#deck="
CARDS_LINK = "#cards="


class FetchError(Exception):
    """A file of the site could not be loaded."""


class OutdatedRelease(FetchError):
    """The host has a newer release, and no longer has this one's file."""


class OwnDecksUnreadable(Exception):
    """Reading the database failed. The own decks are still there, and a retry may work."""


class Site(Protocol):
    """Every method may raise `FetchError`."""

    async def fetch_text(self, path: str) -> str: ...

    async def load_extras(self) -> None:
        """Make the referee and the deck tools importable."""

    async def fetch_catalog(self, language: str) -> bytes | None:
        """A language's .mo file. English has none."""

    async def load_language(self, language: str) -> bytes | None:
        """Fetch all of a language's files for offline use, and give its catalog."""
