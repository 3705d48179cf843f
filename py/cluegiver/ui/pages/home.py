"""The home screen. The build writes it into the page, so that it paints before Python loads."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.cards.language import LANGUAGES
from cluegiver.play.settings import SETTINGS
from cluegiver.play.summary import save_key, score_line, unfinished
from cluegiver.storage.store import Store
from cluegiver.text import _, interface_language
from cluegiver.ui.kit.controls import button, choice, taps
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.parts import notice
from cluegiver.ui.kit.stage import Screen, Stage
from cluegiver.ui.kit.wiring import Handled
from cluegiver.ui.table.listing import Box, Listing


class Doors:
    """Where home leads. These lead nowhere, as in the first paint. The shell has real ones."""

    def set_up(self, game_id: str) -> Handled: ...
    def resume(self, game_id: str) -> Handled: ...
    def decks(self) -> Handled: ...
    def history(self) -> Handled: ...
    def settings(self) -> Handled: ...
    def rules(self) -> Handled: ...
    def choose_language(self, language: str) -> Handled: ...


class HomeScreen(Screen):
    name = "home"
    at_rest = True

    def __init__(self, stage: Stage, store: Store, games: Sequence[Listing], doors: Doors) -> None:
        super().__init__(stage)
        self._store, self._games, self._doors = store, games, doors

    def dismiss_hint(self) -> None:
        self._store.write(SETTINGS, self._store.read(SETTINGS)._replace(install_hint=False))

    def view(self) -> Node:
        settings = self._store.read(SETTINGS)
        resumes = [
            button(text, self._doors.resume, game.id, look="resume", symbol="play")
            for game in self._games
            if (text := self._resume_text(game))
        ]
        return [
            settings.install_hint and self.stage.device.needs_installing and self._install_hint(),
            home_view(self._games, self._doors, resumes, adult_decks=settings.adult_decks),
        ]

    def _resume_text(self, game: Listing) -> str:
        key, title = save_key(game.id), _(game.title)
        try:
            scores = unfinished(self._store.get(key))
        except ValueError:
            # Its own document can tell damage from a newer version, and has it kept.
            self._store.read(next(each for each in game.room().documents() if each.key == key))
            return ""
        if scores is None:
            return ""
        if not scores:
            return _("Resume game: {game}, as far as it can be recovered", game=title)
        return _("Resume game: {game}, {score}", game=title, score=score_line(scores))

    def _install_hint(self) -> Node:
        return notice(
            _(
                "Safari forgets this app after a week without a visit. To keep it, tap Share, then "
                "Add to Home Screen. A backup from Settings carries your games over."
            ),
            button(_("Dismiss hint"), self.dismiss_hint, look="quiet bare", symbol="x"),
        )


def home_view(
    games: Sequence[Listing], doors: Doors, resumes: Node = None, *, adult_decks: bool = True
) -> Node:
    alone = [
        button(
            _(game.title),
            doors.set_up,
            game.id,
            look="alone",
            symbol=game.lid,
            title=_(game.blurb),
            data_testid=f"game-{game.id}",
        )
        for game in games
        if not isinstance(game.lid, Box)
    ]
    return h.div("#home.home.scroll")[
        h.header(".masthead")[
            h.span(".moon", aria_hidden="true"),
            h.h1["Cluegiver"],
        ],
        # At the top, away from the buttons that show a secret on the screens that they lead to.
        h.div(".marquee")[
            h.div("#saves.saves")[resumes], h.p[_("Two clue games. One tablet. Pass it on.")]
        ],
        h.div(".boxes")[
            (
                _box(game, game.lid, doors, game.lid.contents(adult_decks))
                for game in games
                if isinstance(game.lid, Box)
            )
        ],
        alone and h.div(".on-your-own")[h.p[_("On your own? The tablet gives the clues.")], alone],
        h.nav(".row.menu", aria_label=_("More"))[
            button(_("Decks"), doors.decks, look="quiet", symbol="layers"),
            button(_("History"), doors.history, look="quiet", symbol="history"),
            button(_("Settings"), doors.settings, look="quiet", symbol="settings"),
            button(_("Rules"), doors.rules, look="quiet", symbol="book-open"),
            h.div(".language")[
                icon("languages"),
                choice(
                    _("Language"),
                    doors.choose_language,
                    LANGUAGES,
                    interface_language(),
                    data_testid="language",
                ),
            ],
        ],
    ]


def _box(game: Listing, lid: Box, doors: Doors, contents: str) -> Node:
    return h.div(class_=f"box box-{game.id}")[
        h.div(".box-art", aria_hidden="true")[lid.art()],
        h.div(".box-text")[
            h.button(
                ".box-title.stretched",
                taps(doors.set_up, game.id),
                type="button",
                aria_describedby=f"{game.id}-blurb",
                data_testid=f"game-{game.id}",
            )[_(game.title)],
            h.span(".box-blurb", id=f"{game.id}-blurb")[_(game.blurb)],
            h.span(".box-players")[icon("users"), contents],
        ],
    ]
