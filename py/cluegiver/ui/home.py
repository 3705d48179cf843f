"""The home screen. The build writes it into the page, so that it paints before Python loads."""

from __future__ import annotations

from typing import TYPE_CHECKING

import htpy as h

from cluegiver.play.summary import Summary, load_summary, save_key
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
    return screen_html("home", [h.div("#notices"), _home({})])


class Home(Screen):
    name = "home"

    def view(self) -> Node:
        saves = {game_id: self.app.store.read(save_key(game_id), load_summary) for game_id in GAMES}
        unfinished = {game_id: save for game_id, save in saves.items() if save and not save.over}
        return [self._install_hint(), _home(unfinished)]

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


def _home(saves: dict[str, Summary]) -> Node:
    return h.div("#home.home")[
        h.header(".masthead")[
            h.span(".moon", aria_hidden="true"),
            h.h1["Cluegiver"],
            h.p["Two clue games. One tablet. Pass it on."],
        ],
        h.div(".boxes")[map(_box, GAMES)],
        h.div(".saves")[(_resume(game_id, save) for game_id, save in saves.items())],
        h.nav(".row.menu", aria_label="More")[
            button("Decks", "decks", look="quiet", symbol="layers"),
            button("History", "history", look="quiet", symbol="history"),
            button("Settings", "settings", look="quiet", symbol="settings"),
            button("Rules", "rules", look="quiet", symbol="book-open"),
        ],
    ]


def _box(game_id: str) -> Node:
    game = GAMES[game_id]
    return h.button(
        taps("set_up", game_id),
        type="button",
        class_=f"box {game_id}",
        aria_labelledby=f"{game_id}-title",
        aria_describedby=f"{game_id}-blurb",
    )[
        h.span(".box-art", aria_hidden="true")[h.i, h.i, h.i],
        h.span(".box-text")[
            h.span(".box-title", id=f"{game_id}-title")[game.title],
            h.span(".box-blurb", id=f"{game_id}-blurb")[game.blurb],
            h.span(".box-players")[icon("users"), game.players],
        ],
    ]


def _resume(game_id: str, save: Summary) -> Node:
    text = f"Resume game: {GAMES[game_id].title}, {score_line(save.scores)}"
    return button(text, "resume_game", game_id, look="resume", symbol="play")
