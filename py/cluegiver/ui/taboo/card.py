"""A Taboo card, drawn."""

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.ui.fit import fit

ONE_COLUMN = 6


def card_face(card: Card, *, live: bool = False, hints: bool = False) -> Node:
    """The stylesheet sizes the type from the widths and the row count given here."""
    columns = 1 if len(card.forbidden) <= ONE_COLUMN else 2
    rows = -(-len(card.forbidden) // columns)
    return h.div(
        class_=["face", {"hints": hints}], style=f"--columns:{columns};--rows:{max(rows, 5)}"
    )[
        h.p(
            ".word",
            data_testid="word" if live else None,
            dir="auto",
            style=fit(card.word),
        )[card.word],
        hints and h.p(".hints-label")["Hints you may use"],
        h.ul(".forbidden")[
            (
                h.li(data_testid="forbidden" if live else None, dir="auto", style=fit(word))[word]
                for word in card.forbidden
            )
        ],
    ]
