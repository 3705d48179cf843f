"""The History screen."""

from collections.abc import Sequence
from functools import partial

import htpy as h
from htpy import Node

from cluegiver.history.document import HISTORY
from cluegiver.history.history import HighScore, History, Result, Tally
from cluegiver.play.save_summary import format_scores
from cluegiver.players.names import join_names, player_name
from cluegiver.storage.store import Store
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.common.marks import marked_words
from cluegiver.ui.common.result.score_sheet import score_table
from cluegiver.ui.common.result.texts import (
    best_turn_text,
    headline,
    no_high_score_text,
    winners_names,
)
from cluegiver.ui.common.result.view import medal
from cluegiver.ui.common.sides import badge
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.layouts import Accordion, ConfirmDialog, page
from cluegiver.ui.kit.navigator import Navigator, Screen
from cluegiver.ui.kit.parts import grid, note

SHOWN_HIGH_SCORES = 5
GAMES_PER_PAGE = 20


class HistoryScreen(Screen):
    name = "history"

    def __init__(self, navigator: Navigator, store: Store, games: Sequence[GameInfo]) -> None:
        super().__init__(navigator)
        self._store = store
        self._games = {game.id: game for game in games}
        self._accordion = Accordion(len(store.read(HISTORY).results) - 1)
        self._shown_games = GAMES_PER_PAGE
        self._score_sheet_of: Result | None = None

    def show_more(self) -> None:
        self._shown_games += GAMES_PER_PAGE

    def show_score_sheet(self, number: int) -> None:
        self._score_sheet_of = self._store.read(HISTORY).results[number]

    def ask_to_clear(self) -> None:
        text = _("All finished games and high scores will be deleted.")
        delete = _("Delete all"), partial(self._store.write, HISTORY, History())
        ConfirmDialog(self.navigator, _("Delete the history?"), text, delete).show()

    def view(self) -> Node:
        history = self._store.read(HISTORY)
        if history == History():
            empty = _(
                "Your finished games, tonight’s champion and your high scores will show here."
            )
            return page(
                self, _("History"), h.section(".panel")[h.h2[_("No games yet")], h.p[empty]]
            )
        latest = list(enumerate(history.results))[-self._shown_games :]
        games = [self._game_panel(number, result) for number, result in latest]
        return page(
            self,
            _("History"),
            h.div(".columns")[
                h.div(".options")[
                    self._tonight_panel(history), self._high_scores_panel(history.high_scores())
                ],
                h.div(".options")[
                    reversed(games),
                    len(games) < len(history.results)
                    and button(_("Show older games"), self.show_more, css_class="quiet"),
                    button(
                        _("Delete history"), self.ask_to_clear, css_class="quiet", icon_name="trash"
                    ),
                ],
            ],
        )

    def _tonight_panel(self, history: History) -> Node:
        tallies = history.tonight(self.navigator.device.date())
        headings = (_("Player"), _("Games"), _("Wins"), _("Points as clue-giver"))
        return (
            tallies
            and h.section(".panel")[
                _champion_view(tallies) or h.h2[_("Tonight")], grid(headings, tallies)
            ]
        )

    def _high_scores_panel(self, high_scores: list[HighScore]) -> Node:
        by_title: dict[str, list[tuple[str, int]]] = {}
        for best in sorted(high_scores, key=lambda best: -best.score):
            names = (game.module().high_score_title(best) for game in self._games.values())
            title = next(filter(None, names), best.kind)
            by_title.setdefault(title, []).append((best.holder or _("On this device"), best.score))
        tables = [
            grid((title, _("Points")), by_title[title][:SHOWN_HIGH_SCORES])
            for title in sorted(by_title)
        ]
        return tables and h.section(".panel")[h.h2[_("High scores")], tables]

    def _game_panel(self, number: int, result: Result) -> Node:
        title = _(self._games[result.game].title) if result.game in self._games else result.game
        facts = [self.navigator.device.format_date(result.ended), _outcome_text(result)]
        return self._accordion.panel(
            number,
            f"{title}, {format_scores(result.scores)}",
            " · ".join(facts),
            partial(self._game_details, number, result),
        )

    def _game_details(self, number: int, result: Result) -> Node:
        names, best_turn = winners_names(result), best_turn_text(result)
        return [
            names and note(names, "trophy" if result.sides.compete else "users"),
            best_turn and note(best_turn, "award"),
            result.outcome.early and note(_("The game was ended early."), "flag"),
            result.saw_answers and note(no_high_score_text()),
            marked_words(result.words),
            _score_sheet_view(result)
            if result is self._score_sheet_of
            else button(_("Show score sheet"), self.show_score_sheet, number, css_class="quiet"),
        ]


def _champion_view(tallies: Sequence[Tally]) -> Node:
    """Whoever has the most wins, and among those the most points as giver."""
    best = tallies[0].wins, tallies[0].points
    names = [each.name for each in tallies if (each.wins, each.points) == best]
    if not any(best):
        return None
    title = ngettext("Tonight’s champion", "Tonight’s champions", len(names))
    name = join_names(names)
    return h.div(".champion")[medal(), h.h2[title], h.p(dir="auto", style=fit_style(name))[name]]


def _outcome_text(result: Result) -> str:
    if result.auction:
        return _("{name} won the auction!", name=result.sides.labels[result.outcome.winners[0]])
    return headline(result)


def _score_sheet_view(result: Result) -> Node:
    def players(side: int) -> str:
        return join_names(player_name(each.player) for each in result.players if each.side == side)

    teams = result.sides.labels if result.sides.kind in ("teams", "together") else ()
    return [
        (h.p[badge(side, name), " ", players(side)] for side, name in enumerate(teams)),
        score_table(result.sides, result.score_sheet, result.final_round),
    ]
