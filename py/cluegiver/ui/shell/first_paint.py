"""What the page says before Python runs. The build writes it into the page, in each language."""

import htpy as h
from htpy import Node

from cluegiver.text import _
from cluegiver.ui.kit.bindings import render
from cluegiver.ui.kit.parts import ELEMENT, main, with_element
from cluegiver.ui.pages.home import HomeActions, home_view
from cluegiver.ui.shell.games import GAMES


def first_paint() -> str:
    """The home screen, with the running app's control ids so that an early tap can be kept."""
    games = list(GAMES.values())
    return render(
        lambda: main(
            "home",
            h.div("#notices"),
            home_view(games, HomeActions(), resume_buttons=_loading_view()),
        )
    ).html


def _loading_view() -> Node:
    # Translators: one line on a phone while the app loads: 56 letters at most, the name included.
    taboo = _("{game}: describe it, but watch your words.", game=ELEMENT)
    # Translators: one line on a phone while the app loads: 56 letters at most, the name included.
    colors = _("{game}: describe two colors in up to five words.", game=ELEMENT)
    return h.div("#loading")[
        h.progress(max=1, value="0", aria_label=_("Loading the games")),
        h.p[
            with_element(taboo, h.strong[_("Midnight Taboo")]),
            h.br,
            with_element(colors, h.strong[_("Color Combo")]),
        ],
    ]


def first_paint_elements() -> dict[str, str]:
    """The HTML of the page's elements, by their ids."""
    too_old = h.div(".panel")[
        h.h2[_("This browser is too old for Cluegiver")],
        h.p[
            _(
                "It needs Safari 16.4, Chrome 112, Firefox 112 or later, with WebAssembly turned "
                "on. Update this device, or try another."
            )
        ],
    ]
    return {"app": first_paint(), "unsupported": str(too_old)}


def start_up_texts() -> dict[str, str]:
    """What the start-up scripts may have to say."""
    return {
        "description": _("Party word games on one screen that you pass around. Works offline."),
        "notLoaded": _("Cluegiver didn’t load"),
        "advice": _("Check your internet connection and try again. Your saved games are safe."),
        "retry": _("Try again"),
        "offline": _("Ready to play offline"),
    }


def no_script_html() -> str:
    heading = h.h2[_("Cluegiver needs JavaScript")]
    advice = h.p[_("Turn it on in the browser’s settings, then reload this page.")]
    return f"{heading}{advice}"
