"""Setting up Midnight Taboo."""

import htpy as h
from htpy import Node

from cluegiver.cards.builtin import DEFAULT_DECK
from cluegiver.games.protocol import MIN_TEAM
from cluegiver.games.taboo.state import Setup
from cluegiver.play.taboo import CHOICES_KEY, Choices, dump_choices, load_choices
from cluegiver.ui.app import App
from cluegiver.ui.controls import button, counted, pressed
from cluegiver.ui.deck_tiles import deck_tiles
from cluegiver.ui.setup import SetupScreen
from cluegiver.ui.taboo import house_rules
from cluegiver.ui.taboo.table import new_game


class TabooSetup(SetupScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "taboo")
        self._choices = app.store.read(CHOICES_KEY, load_choices) or Choices()
        # The keys of the chosen decks' cards, once they have loaded.
        self._playable: set[str] | None = None

    @property
    def in_teams(self) -> bool:
        return not self._choices.together

    async def refresh(self) -> None:
        self._playable = None
        self.app.draw()
        await self.app.library.list_own()
        if self._choices.decks:
            kept = tuple(each for each in self._choices.decks if each in self.app.library.decks)
            self._choices = self._choices._replace(decks=kept or (DEFAULT_DECK,))
        decks = self._choices.decks
        cards = await self.app.library.cards(decks)
        if decks == self._choices.decks:
            self._playable = self.app.library.memory.playable(cards)

    def obstacle(self) -> str:
        if not self._choices.decks or self._playable == set():
            return "There are no cards to play. Choose a deck, or bring hidden cards back."
        return super().obstacle()

    def remedy(self) -> Node:
        too_few = self.in_teams and MIN_TEAM <= len(self.roster.seats) < 2 * MIN_TEAM
        return too_few and button("Play together instead", self.on_together, "yes", symbol="users")

    async def begin(self) -> None:
        await new_game(self.app, Setup(self.teams, self._choices.house), self._choices.decks)

    def _choose(self, choices: Choices) -> None:
        self._choices = choices
        self.app.store.write(CHOICES_KEY, dump_choices(choices))

    def on_together(self, answer: str) -> None:
        self._choose(self._choices._replace(together=answer == "yes"))

    async def on_deck(self, deck_id: str) -> None:
        await self.choose_decks(set(self._choices.decks) ^ {deck_id})

    async def choose_decks(self, chosen: set[str]) -> None:
        decks = tuple(each for each in self.app.library.decks if each in chosen)
        self._choose(self._choices._replace(decks=decks))
        await self.refresh()

    def on_house_rule(self, setting: str) -> None:
        house = house_rules.changed(self._choices.house, setting)
        self._choose(self._choices._replace(house=house))

    def options(self) -> Node:
        house, teams = self._choices.house, len(self.teams)
        return [
            h.section(".panel")[
                h.div(".segments", role="group", aria_label="How to play")[
                    button("Teams", self.on_together, "no", aria_pressed=pressed(self.in_teams)),
                    button(
                        "Together", self.on_together, "yes", aria_pressed=pressed(not self.in_teams)
                    ),
                ],
                h.p[
                    "Two teams take turns, and the higher score wins."
                    if self.in_teams
                    else "Everyone is on one side, with one score to beat."
                ],
            ],
            self.fold("Decks", self._deck_summary(), self._deck_choice),
            self.fold(
                "House rules",
                " · ".join(house_rules.named(house, teams)) or "The printed rules",
                lambda: house_rules.form(house, teams, self.on_house_rule),
            ),
        ]

    def _deck_choice(self) -> Node:
        return [
            deck_tiles(self.app.library.decks.values(), self.on_deck, self._choices.decks),
            h.div(".row.tight")[
                button("Import", self.app.routes.on_import, look="quiet", symbol="upload"),
                button(
                    "Edit, share or print", self.app.routes.on_decks, look="quiet", symbol="pencil"
                ),
            ],
        ]

    def _deck_summary(self) -> str:
        decks = self.app.library.decks.values()
        titles = ", ".join(deck.title for deck in decks if deck.id in self._choices.decks)
        return f"{titles} · {self._freshness()}" if titles else "No deck is chosen"

    def _freshness(self) -> str:
        if self._playable is None:
            return "Counting the cards…"
        fresh = len(self._playable - self.app.library.memory.seen.keys())
        total = len(self._playable)
        return counted(fresh, f"{{}} fresh card of {total:,}", f"{{}} fresh cards of {total:,}")
