"""The History screen."""

import htpy as h
from htpy import Node

from cluegiver.games.color_combo.scoring import perfect_score
from cluegiver.play.history import Best, History, Result, read_history, write_history
from cluegiver.play.roster import label
from cluegiver.ui.app import App
from cluegiver.ui.catalog import GAMES
from cluegiver.ui.controls import button, fold, grid, page, score_line
from cluegiver.ui.result import chart, sheet_table, verdict
from cluegiver.ui.screen import Question, Screen
from cluegiver.ui.sides import badge

SHOWN_BESTS = 5


class HistoryScreen(Screen):
    name = "history"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._history = read_history(app.store)
        self._unfolded = str(len(self._history.results) - 1)

    def on_fold(self, number: str) -> None:
        self._unfolded = "" if self._unfolded == number else number

    def on_clear(self, _: str) -> None:
        def clear() -> None:
            self._history = History()
            write_history(self.app.store, self._history)

        text = "Every finished game and personal best will be deleted."
        self.app.open(Question(self.app, "Clear the history?", text, "Delete history", clear))

    def view(self) -> Node:
        history = self._history
        if history == History():
            empty = "Finished games will show here, with tonight's tally and your personal bests."
            return page("History", h.section(".panel")[h.h2["No games yet"], h.p[empty]])
        games = [self._game(number, result) for number, result in enumerate(history.results)]
        return page(
            "History",
            h.div(".columns")[
                h.div(".options")[self._tonight(), _bests(history.bests())],
                h.div(".options")[
                    reversed(games),
                    button("Clear history", self.on_clear, look="quiet", symbol="trash"),
                ],
            ],
        )

    def _tonight(self) -> Node:
        tallies = self._history.tonight(self.app.device.date())
        headings = ("Player", "Games", "Wins", "Points as giver")
        return tallies and h.section(".panel")[h.h2["Tonight"], grid(headings, tallies)]

    def _game(self, number: int, result: Result) -> Node:
        title = GAMES[result.game].title if result.game in GAMES else result.game
        when = self.app.device.spell_date(result.ended)
        ending = verdict(result.names, result.winners) if result.winners else "Played together."

        def sheet() -> Node:
            return [
                (
                    h.p[badge(side, name), " ", ", ".join(map(label, team))]
                    for side, (name, team) in enumerate(
                        zip(result.names, result.sides, strict=False)
                    )
                    if len(team) > 1
                ),
                chart(result.names, list(result.sheet)),
                sheet_table(result.names, list(result.sheet), result.final_round),
            ]

        return fold(
            f"{title}, {score_line(result.scores)}",
            f"{when} · {ending}",
            self.on_fold,
            number,
            sheet if self._unfolded == str(number) else None,
        )


def _bests(bests: list[Best]) -> Node:
    by_feat: dict[str, list[tuple[str, int]]] = {}
    for best in sorted(bests, key=lambda best: -best.score):
        by_feat.setdefault(_feat(best), []).append((best.holder, best.score))
    return (
        by_feat
        and h.section(".panel")[
            h.h2["Personal bests"],
            (grid((feat, "Points"), rows[:SHOWN_BESTS]) for feat, rows in sorted(by_feat.items())),
        ]
    )


def _feat(best: Best) -> str:
    match best.kind, best.terms:
        case "turn", (0,):
            return "Best turn with no clock"
        case "turn", (seconds,):
            return f"Best turn of {seconds} seconds"
        case "together", (0, turns):
            return f"Together, {turns} turns with no clock"
        case "together", (seconds, turns):
            return f"Together, {turns} turns of {seconds} seconds"
        case "pair", (rounds,):
            return f"Color Combo for two, out of {perfect_score(rounds)}"
    return best.kind
