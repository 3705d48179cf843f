"""The Decks screen."""

import htpy as h
from htpy import Node

from cluegiver.ui.controls import button, counted, page
from cluegiver.ui.screen import Question, Screen


class DecksScreen(Screen):
    name = "decks"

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
        return page("Decks", self._memory())

    def _memory(self) -> Node:
        memory = self.app.library.memory
        played = counted(len(memory.seen), "{} card has been played.", "{} cards have been played.")
        return h.section(".panel")[
            h.h2["Played and hidden cards"],
            h.div(".row.spread")[
                h.p[played, " ", "None comes back until its decks are used up."],
                bool(memory.seen) and button("Make all fresh", self.on_freshen, look="quiet"),
            ],
            h.ul(".entries")[
                (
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
                )
            ]
            if memory.hidden
            else h.p(".hint")["No card is hidden. You can hide one in the review after a turn."],
        ]
