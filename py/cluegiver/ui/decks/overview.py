"""The Decks screen."""

import htpy as h
from htpy import Node

from cluegiver.cards.builtin import BUILTIN_DECKS
from cluegiver.ui.controls import button, counted, page, problem
from cluegiver.ui.deck_tiles import deck_tiles
from cluegiver.ui.decks.editor import PickingScreen, ask_for_new_deck, open_deck
from cluegiver.ui.screen import Question


class DecksScreen(PickingScreen):
    name = "decks"

    def on_new(self, _: str) -> None:
        ask_for_new_deck(self, "New deck", "", ())

    async def on_deck(self, deck_id: str) -> None:
        await open_deck(self, deck_id)

    def on_bring_back(self, key: str) -> None:
        memory = self.app.library.memory
        if key in memory.hidden:
            memory.toggle_hidden(memory.hidden[key])

    def on_freshen(self, _: str) -> None:
        memory = self.app.library.memory
        text = "Cards that you have already played will be dealt again."
        self.app.open(
            Question(
                self.app,
                "Make every card fresh?",
                text,
                "Forget played cards",
                lambda: memory.forget(memory.seen),
            )
        )

    def view(self) -> Node:
        library = self.app.library
        own = [deck for deck in library.decks.values() if deck.id not in BUILTIN_DECKS]
        unreadable = counted(
            len(library.unreadable),
            "{} deck is damaged or from a newer version. It has been kept as it is.",
            "{} decks are damaged or from a newer version. They have been kept as they are.",
        )
        return page(
            "Decks",
            h.section(".panel")[
                h.div(".row.spread")[
                    h.h2["Your own"],
                    h.div(".row.tight")[
                        button("Import", self.app.routes.on_import, look="go", symbol="upload"),
                        button("New deck", self.on_new, symbol="plus"),
                    ],
                ],
                deck_tiles(own, self.on_deck)
                or h.p(".hint")["Bring in a spreadsheet or a list, or type your own cards."],
                bool(library.unreadable) and problem(unreadable),
            ],
            h.section(".panel")[
                h.h2["Built in"],
                h.p(".hint")["Open a deck to print it, copy it, or pick cards for a lesson."],
                deck_tiles(BUILTIN_DECKS.values(), self.on_deck),
            ],
            self._memory(),
            footer=self.picked_bar(),
        )

    def _memory(self) -> Node:
        memory = self.app.library.memory
        played = counted(len(memory.seen), "{} card has been played.", "{} cards have been played.")
        hidden = [
            h.li[
                h.strong(dir="auto")[card.word],
                button(
                    "Bring back",
                    self.on_bring_back,
                    key,
                    symbol="eye",
                    aria_label=f"Bring back {card.word}",
                ),
            ]
            for key, card in memory.hidden.items()
        ]
        return h.section(".panel")[
            h.h2["Played and hidden cards"],
            h.div(".row.spread")[
                h.p[played, " ", "None comes back until its decks are used up."],
                bool(memory.seen) and button("Make all fresh", self.on_freshen, look="quiet"),
            ],
            h.ul(".entries")[hidden]
            if hidden
            else h.p(".hint")["No card is hidden. You can hide one in the review after a turn."],
        ]
