"""Fetching the color clues that the app gives."""

from cluegiver.cards.color_clues import ColorClues, color_clues_path, read_color_clues
from cluegiver.site import Site
from cluegiver.text import interface_language


async def load_color_clues(site: Site) -> ColorClues:
    """Loads the clues in the interface's language. Raises `FetchError`."""
    language = interface_language()
    await site.load_language(language)
    return read_color_clues(await site.fetch_text(color_clues_path(language)))
