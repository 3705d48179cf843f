"""The History screen."""

from collections.abc import Sequence
from functools import partial

import htpy as h
from htpy import Node

from cluegiver.history.document import HISTORY
from cluegiver.history.history import HighScore, History, Result
from cluegiver.play.summary import score_line
from cluegiver.players.names import player_name
from cluegiver.storage.store import Store
from cluegiver.text import _
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.common.marks import marked_words
from cluegiver.ui.common.result.score_sheet import chart, score_table
from cluegiver.ui.common.sides import badge, winner_text
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.layouts import Accordion, ConfirmDialog, page
from cluegiver.ui.kit.navigator import Navigator, Screen
from cluegiver.ui.kit.parts import grid

SHOWN_HIGH_SCORES = 5


class HistoryScreen(Screen):
    name = "history"

    def __init__(self, navigator: Navigator, store: Store, games: Sequence[GameInfo]) -> None:
        super().__init__(navigator)
        self._store = store
        self._games = {game.id: game for game in games}
        self._accordion = Accordion(len(store.read(HISTORY).results) - 1)

    def clear(self) -> None:
        text = _("Every finished game and personal best will be deleted.")
        delete = _("Delete history"), partial(self._store.write, HISTORY, History())
        self.navigator.open(ConfirmDialog(self.navigator, _("Clear the history?"), text, delete))

    def view(self) -> Node:
        history = self._store.read(HISTORY)
        if history == History():
            empty = _(
                "Finished games will show here, with tonight’s tally and your personal bests."
            )
            return page(
                self, _("History"), h.section(".panel")[h.h2[_("No games yet")], h.p[empty]]
            )
        games = [self._game(number, result) for number, result in enumerate(history.results)]
        return page(
            self,
            _("History"),
            h.div(".columns")[
                h.div(".options")[self._tonight(history), self._high_scores(history.high_scores())],
                h.div(".options")[
                    reversed(games),
                    button(_("Clear history"), self.clear, css_class="quiet", icon_name="trash"),
                ],
            ],
        )

    def _tonight(self, history: History) -> Node:
        tallies = history.tonight(self.navigator.device.date())
        headings = (_("Player"), _("Games"), _("Wins"), _("Points as giver"))
        return tallies and h.section(".panel")[h.h2[_("Tonight")], grid(headings, tallies)]

    def _high_scores(self, high_scores: list[HighScore]) -> Node:
        by_title: dict[str, list[tuple[str, int]]] = {}
        for best in sorted(high_scores, key=lambda best: -best.score):
            names = (game.module().high_score_title(best) for game in self._games.values())
            title = next(filter(None, names), best.kind)
            by_title.setdefault(title, []).append((best.holder or _("On this device"), best.score))
        tables = [
            grid((title, _("Points")), by_title[title][:SHOWN_HIGH_SCORES])
            for title in sorted(by_title)
        ]
        return tables and h.section(".panel")[h.h2[_("Personal bests")], tables]

    def _game(self, number: int, result: Result) -> Node:
        title = _(self._games[result.game].title) if result.game in self._games else result.game
        facts = [self.navigator.device.spell_date(result.ended), _ending(result)]
        if result.outcome.early:
            facts.append(_("The game was ended early."))
        return self._accordion.panel(
            number,
            f"{title}, {score_line(result.scores)}",
            " · ".join(facts),
            partial(_sheet, result),
        )


def _ending(result: Result) -> str:
    if result.auction:
        return _("{name} won the auction!", name=result.sides.labels[result.outcome.winners[0]])
    return winner_text(result.sides, result.outcome, result.scores)


def _sheet(result: Result) -> Node:
    def players(side: int) -> str:
        return ", ".join(player_name(each.player) for each in result.players if each.side == side)

    return [
        result.sides.kind in ("teams", "together")
        and (
            h.p[badge(side, name), " ", players(side)]
            for side, name in enumerate(result.sides.labels)
        ),
        bool(result.score_sheet)
        and [
            chart(result.sides, result.score_sheet),
            score_table(result.sides, result.score_sheet, result.final_round),
        ],
        marked_words(result.words),
    ]
