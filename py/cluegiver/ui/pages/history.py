"""The History screen."""

from collections.abc import Sequence
from functools import partial

import htpy as h
from htpy import Node

from cluegiver.play.history import Best, History, Result
from cluegiver.play.history_file import HISTORY
from cluegiver.play.players import label
from cluegiver.play.summary import score_line
from cluegiver.storage.store import Store
from cluegiver.text import _
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.layouts import Folds, Question, page
from cluegiver.ui.kit.parts import grid
from cluegiver.ui.kit.stage import Screen, Stage
from cluegiver.ui.table.listing import Listing
from cluegiver.ui.table.marks import marked_words
from cluegiver.ui.table.sheet import chart, sheet_table
from cluegiver.ui.table.sides import badge, verdict

SHOWN_BESTS = 5


class HistoryScreen(Screen):
    name = "history"

    def __init__(self, stage: Stage, store: Store, games: Sequence[Listing]) -> None:
        super().__init__(stage)
        self._store = store
        self._games = {game.id: game for game in games}
        self._folds = Folds(len(store.read(HISTORY).results) - 1)

    def clear(self) -> None:
        text = _("Every finished game and personal best will be deleted.")
        delete = _("Delete history"), partial(self._store.write, HISTORY, History())
        self.stage.open(Question(self.stage, _("Clear the history?"), text, delete))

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
                h.div(".options")[self._tonight(history), self._bests(history.bests())],
                h.div(".options")[
                    reversed(games),
                    button(_("Clear history"), self.clear, look="quiet", symbol="trash"),
                ],
            ],
        )

    def _tonight(self, history: History) -> Node:
        tallies = history.tonight(self.stage.device.date())
        headings = (_("Player"), _("Games"), _("Wins"), _("Points as giver"))
        return tallies and h.section(".panel")[h.h2[_("Tonight")], grid(headings, tallies)]

    def _bests(self, bests: list[Best]) -> Node:
        by_feat: dict[str, list[tuple[str, int]]] = {}
        for best in sorted(bests, key=lambda best: -best.score):
            names = (game.room().feat_name(best) for game in self._games.values())
            feat = next(filter(None, names), best.kind)
            by_feat.setdefault(feat, []).append((best.holder or _("On this device"), best.score))
        tables = [
            grid((feat, _("Points")), by_feat[feat][:SHOWN_BESTS]) for feat in sorted(by_feat)
        ]
        return tables and h.section(".panel")[h.h2[_("Personal bests")], tables]

    def _game(self, number: int, result: Result) -> Node:
        title = _(self._games[result.game].title) if result.game in self._games else result.game
        facts = [self.stage.device.spell_date(result.ended), _ending(result)]
        if result.outcome.early:
            facts.append(_("The game was ended early."))
        return self._folds.panel(
            number,
            f"{title}, {score_line(result.scores)}",
            " · ".join(facts),
            partial(_sheet, result),
        )


def _ending(result: Result) -> str:
    if result.auction:
        return _("{name} won the auction!", name=result.sides.labels[result.outcome.winners[0]])
    return verdict(result.sides, result.outcome, result.scores)


def _sheet(result: Result) -> Node:
    def players(side: int) -> str:
        return ", ".join(label(each.player) for each in result.players if each.side == side)

    return [
        result.sides.kind in ("teams", "together")
        and (
            h.p[badge(side, name), " ", players(side)]
            for side, name in enumerate(result.sides.labels)
        ),
        bool(result.sheet)
        and [
            chart(result.sides, result.sheet),
            sheet_table(result.sides, result.sheet, result.final_round),
        ],
        marked_words(result.words),
    ]
