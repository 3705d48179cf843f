"""The home screen. The build writes it into the page, so that it paints before Python loads."""

from __future__ import annotations

from typing import TYPE_CHECKING

import htpy as h

from cluegiver.play.summary import unfinished
from cluegiver.ui.catalog import GAMES
from cluegiver.ui.controls import button, score_line, taps, to_html
from cluegiver.ui.icons import icon
from cluegiver.ui.notices import notice
from cluegiver.ui.screen import Screen

if TYPE_CHECKING:
    from htpy import Node


def screen_html(name: str, content: Node) -> str:
    # The id changes with the screen, so morphing never turns one screen's button into another's.
    return to_html(h.main(id=f"screen-{name}", tabindex=-1)[content])


def first_paint() -> str:
    return screen_html("home", [h.div("#notices"), _home([])])


class Home(Screen):
    name = "home"

    def view(self) -> Node:
        resumes = [(game_id, text) for game_id in GAMES if (text := self._resume_text(game_id))]
        return [self._install_hint(), _home(resumes)]

    def _resume_text(self, game_id: str) -> str:
        scores = unfinished(self.app.store, game_id)
        if scores is None:
            return ""
        standing = score_line(scores) or "as far as it can be recovered"
        return f"Resume game: {GAMES[game_id].title}, {standing}"

    def _install_hint(self) -> Node:
        return (
            self.app.settings.install_hint
            and self.app.device.needs_installing
            and notice(
                "Safari forgets this app after a week without a visit. To keep it, tap Share, then "
                "Add to Home Screen. A backup from Settings carries your games over.",
                button("Dismiss hint", self.on_dismiss_hint, look="quiet bare", symbol="x"),
            )
        )

    def on_dismiss_hint(self, _: str) -> None:
        self.app.change_settings(self.app.settings._replace(install_hint=False))


def _home(resumes: list[tuple[str, str]]) -> Node:
    return h.div("#home.home")[
        h.header(".masthead")[
            h.span(".moon", aria_hidden="true"),
            h.h1["Cluegiver"],
            h.p["Two clue games. One tablet. Pass it on."],
        ],
        h.div(".boxes")[map(_box, GAMES)],
        h.div(".saves")[
            (
                button(text, "resume_game", game_id, look="resume", symbol="play")
                for game_id, text in resumes
            )
        ],
        h.nav(".row.menu", aria_label="More")[
            button("Decks", "decks", look="quiet", symbol="layers"),
            button("History", "history", look="quiet", symbol="history"),
            button("Settings", "settings", look="quiet", symbol="settings"),
            button("Rules", "rules", look="quiet", symbol="book-open"),
        ],
    ]


def _box(game_id: str) -> Node:
    game = GAMES[game_id]
    return h.div(class_=f"box {game_id}")[
        h.span(".box-art", aria_hidden="true")[h.i, h.i, h.i],
        h.div(".box-text")[
            h.button(
                ".box-title.stretched",
                taps("set_up", game_id),
                type="button",
                aria_describedby=f"{game_id}-blurb",
            )[game.title],
            h.span(".box-blurb", id=f"{game_id}-blurb")[game.blurb],
            h.span(".box-players")[icon("users"), game.players],
        ],
    ]
