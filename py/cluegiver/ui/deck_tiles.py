"""Decks as tiles, wherever one is chosen."""

from collections.abc import Collection, Container

import htpy as h
from htpy import Node

from cluegiver.cards.deck import DeckInfo
from cluegiver.ui.controls import Handler, counted, pressed, taps
from cluegiver.ui.icons import Icon, icon

_ICONS: dict[str, Icon] = {
    "everyday": "coffee",
    "kids": "rabbit",
    "food-and-home": "cooking-pot",
    "places-and-travel": "plane",
    "nature-and-science": "leaf",
    "sport-and-arts": "palette",
    "tricky": "brain",
    "midnight": "ghost",
}


def deck_tiles(
    decks: Collection[DeckInfo], handler: Handler, chosen: Container[str] | None = None
) -> Node:
    """Toggles if `chosen` is given, and plain buttons if not."""
    return (
        bool(decks)
        and h.div(".deck-tiles")[
            (
                h.button(
                    taps(handler, deck.id),
                    type="button",
                    class_="button deck-tile",
                    aria_pressed=None if chosen is None else pressed(deck.id in chosen),
                )[
                    icon(_ICONS.get(deck.id, "layers")),
                    h.span[
                        h.bdi[deck.title], " ", h.small[counted(deck.size, "{} card", "{} cards")]
                    ],
                ]
                for deck in decks
            )
        ]
    )
