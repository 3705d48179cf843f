"""Starts the app, the board or a phone's cards in the page. Each imports only what it needs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import js

from cluegiver.browser.device import BOARD_QUERY, Browser
from cluegiver.browser.site import Site
from cluegiver.cards.language import ENGLISH
from cluegiver.site import CARDS_LINK, FetchError
from cluegiver.text import use_language


def _show_board() -> None:
    from cluegiver.ui.shell.board_window import BoardWindow

    browser = Browser(take_over=None)
    board = BoardWindow(browser)
    browser.connect(board.tick, board.receive)
    board.start(js.document.documentElement.lang)


def _choose_page() -> Callable[[], object]:
    if js.location.search == BOARD_QUERY:
        return _show_board
    if js.location.hash.startswith(CARDS_LINK):
        from cluegiver.browser.phone import show_cards

        return show_cards
    from cluegiver.browser.tab import Tab

    return Tab


async def _start_in_page_language(begin: Callable[[], object]) -> None:
    """Until the language has come, the first paint stays and taps are remembered."""
    site, language = Site(), ENGLISH
    with suppress(FetchError):  # The app tries again, and says so.
        while language != js.document.documentElement.lang:
            language = js.document.documentElement.lang
            load = site.load_language if js.cluegiver.chosenLanguage else site.fetch_catalog
            use_language(language, await load(language))
    begin()


def start() -> None:
    begin = _choose_page()
    if js.document.documentElement.lang == ENGLISH:
        begin()
    else:
        asyncio.ensure_future(_start_in_page_language(begin))  # noqa: RUF006 - its fetch holds it.
