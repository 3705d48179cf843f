"""Decks as boxes on a shelf, wherever one is chosen."""

from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from zlib import crc32

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.language import LANGUAGES
from cluegiver.cards.pictures import OWN_COVERS, cover_path
from cluegiver.library.library import Library
from cluegiver.site import OwnDecksUnreadable
from cluegiver.text import _, ngettext
from cluegiver.ui.kit.bindings import Action, HandlerResult
from cluegiver.ui.kit.controls import button, on_tap, pressed
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.parts import error_text

_HUES = 6
_SAMPLE_LETTERS = 9  # On a line of the narrowest sample card.


async def load_samples(library: Library, decks: Iterable[DeckInfo]) -> None:
    """Load the decks, for their sample cards."""
    for deck in list(decks):
        with suppress(OwnDecksUnreadable):
            await library.cards(deck.id)


def listing_failed(library: Library, retry: Action) -> Node:
    """Own decks that could not be read must not look as if they had been deleted."""
    text = _("Your own decks could not be read just now. They have not been deleted.")
    return library.listing_failed and h.div(".row")[error_text(text), button(_("Try again"), retry)]


def shelf(
    library: Library,
    decks: Iterable[DeckInfo],
    method: Callable[[str], HandlerResult],
    chosen: Container[str] | None = None,
    *,
    samples: bool = True,
) -> Node:
    """The boxes are toggles if `chosen` is given, and plain buttons if not."""
    loaded = library.loaded if samples else {}
    boxes = [
        _box(deck, loaded.get(deck.id, ()), method, None if chosen is None else deck.id in chosen)
        for deck in decks
    ]
    return boxes and h.ul(".shelf")[boxes]


def _box(
    deck: DeckInfo,
    cards: Sequence[Card],
    method: Callable[[str], HandlerResult],
    chosen: bool | None,
) -> Node:
    hue = crc32(deck.id.rpartition("/")[2].encode())
    cover = deck.cover or OWN_COVERS[hue % len(OWN_COVERS)]
    return h.li(class_=["deck-box", f"hue-{hue % _HUES}", {"chosen": bool(chosen)}])[
        h.div(".deck-cover", aria_hidden="true")[
            h.img(src=cover_path(cover), alt=""), _sample(deck, cards), chosen and icon("check")
        ],
        h.button(
            ".stretched",
            on_tap(method, deck.id),
            type="button",
            aria_pressed=None if chosen is None else pressed(chosen),
        )[h.bdi[deck.name], " ", h.small[ngettext("{n} card", "{n} cards", deck.size)]],
        h.p[deck.adult and [h.strong(".adults")["18+"], " "], _about(deck)],
    ]


def _about(deck: DeckInfo) -> str:
    if deck.builtin:
        return _(deck.about)
    if not deck.title:
        return _("What the guests added in setup.")
    if deck.language in LANGUAGES:
        return _("Your own deck ({language}).", language=LANGUAGES[deck.language])
    return _("Your own deck.")


def _fits(card: Card) -> bool:
    words = card.word.split()
    return len(words) < 3 and all(
        len(word) <= _SAMPLE_LETTERS for word in (*words, *card.forbidden[:3])
    )


def _sample(deck: DeckInfo, cards: Sequence[Card]) -> Node:
    # The guests' words are a surprise.
    if not cards or not deck.title:
        return h.div(".sample.down")
    card = next(filter(_fits, cards[:50]), cards[0])
    return h.div(".sample", lang=card.language)[
        h.strong(dir="auto")[card.word], (h.span(dir="auto")[word] for word in card.forbidden[:3])
    ]
