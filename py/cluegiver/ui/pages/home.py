"""The home screen. The build writes it into the page, so that it paints before Python loads."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.cards.language import LANGUAGES
from cluegiver.play.save_summary import format_scores
from cluegiver.settings import SETTINGS
from cluegiver.storage.store import Store
from cluegiver.text import _, interface_language
from cluegiver.ui.common.game_info import BoxCover, GameInfo
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import button, drop_down, on_tap
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.navigator import Navigator, Screen
from cluegiver.ui.kit.parts import notice


class HomeActions:
    """What the home screen's controls call. These stubs serve the first paint. See `Routes`."""

    # The language that has been chosen and is still being downloaded, if any.
    loading_language = ""

    def set_up(self, game_id: str) -> HandlerResult: ...
    def resume(self, game_id: str) -> HandlerResult: ...
    def open_decks(self) -> HandlerResult: ...
    def open_history(self) -> HandlerResult: ...
    def open_settings(self) -> HandlerResult: ...
    def show_rules(self) -> HandlerResult: ...
    def share_app(self) -> HandlerResult: ...
    def choose_language(self, language: str) -> HandlerResult: ...


class HomeScreen(Screen):
    name = "home"
    safe_to_reload = True

    def __init__(
        self, navigator: Navigator, store: Store, games: Sequence[GameInfo], actions: HomeActions
    ) -> None:
        super().__init__(navigator)
        self._store, self._games, self._actions = store, games, actions

    def dismiss_hint(self) -> None:
        self._store.write(SETTINGS, self._store.read(SETTINGS)._replace(install_hint=False))

    def view(self) -> Node:
        settings = self._store.read(SETTINGS)
        resume_buttons = [
            button(text, self._actions.resume, game.id, css_class="resume", icon_name="play")
            for game in self._games
            if (text := self._resume_text(game))
        ]
        return [
            settings.install_hint
            and self.navigator.device.needs_installing
            and self._install_hint(),
            home_view(
                self._games, self._actions, resume_buttons, adult_decks=bool(settings.adult_decks)
            ),
        ]

    def _resume_text(self, game: GameInfo) -> str:
        scores = game.resumable_scores(self._store)
        if scores is None:
            return ""
        return _("Resume game: {game}, {score}", game=_(game.title), score=format_scores(scores))

    def _install_hint(self) -> Node:
        return notice(
            _(
                "Safari deletes your games and decks if you don’t visit for a week. To stop "
                "that, tap Share, then Add to Home Screen. The app starts empty there, so "
                "first save a backup in Settings."
            ),
            button(_("Close hint"), self.dismiss_hint, css_class="quiet icon-only", icon_name="x"),
        )


def home_view(
    games: Sequence[GameInfo],
    actions: HomeActions,
    resume_buttons: Node = None,
    *,
    adult_decks: bool = False,
) -> Node:
    alone = [
        button(
            _(game.title),
            actions.set_up,
            game.id,
            css_class="solo-game",
            icon_name=game.cover,
            title=_(game.blurb),
            data_testid=f"game-{game.id}",
        )
        for game in games
        if not isinstance(game.cover, BoxCover)
    ]
    return h.div("#home.home.scroll")[
        h.header(".home-header")[
            h.span(".moon", aria_hidden="true"),
            h.h1["Cluegiver"],
        ],
        # At the top, away from the buttons that show a secret on the screens that they lead to.
        h.div(".tagline")[
            h.div("#saves.saves")[resume_buttons], h.p[_("Party games you pass around.")]
        ],
        h.div(".boxes")[
            (
                _game_box(game, game.cover, actions, game.cover.contents(adult_decks))
                for game in games
                if isinstance(game.cover, BoxCover)
            )
        ],
        alone and h.div(".on-your-own")[h.p[_("On your own? The app gives the clues.")], alone],
        h.nav(".row.menu", aria_label=_("More"))[
            button(_("Decks"), actions.open_decks, css_class="quiet", icon_name="layers"),
            button(_("History"), actions.open_history, css_class="quiet", icon_name="history"),
            button(_("Settings"), actions.open_settings, css_class="quiet", icon_name="settings"),
            button(_("Rules"), actions.show_rules, css_class="quiet", icon_name="book-open"),
            button(_("Share this app"), actions.share_app, css_class="quiet", icon_name="share-2"),
            h.div(".language")[
                icon("languages"),
                drop_down(
                    _("Language"),
                    actions.choose_language,
                    LANGUAGES,
                    actions.loading_language or interface_language(),
                    data_testid="language",
                ),
            ],
        ],
    ]


def _game_box(game: GameInfo, cover: BoxCover, actions: HomeActions, contents: str) -> Node:
    return h.div(class_=f"box box-{game.id}")[
        h.div(".box-art", aria_hidden="true")[cover.art()],
        h.div(".box-text")[
            h.button(
                ".box-title.stretched",
                on_tap(actions.set_up, game.id),
                type="button",
                aria_describedby=f"{game.id}-blurb",
                data_testid=f"game-{game.id}",
            )[_(game.title)],
            h.span(".box-blurb", id=f"{game.id}-blurb")[_(game.blurb)],
            h.span(".box-players")[icon("users"), contents],
        ],
    ]
