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
from cluegiver.ui.kit.controls import aria_bool, button, on_tap
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.parts import error_text

_HUES = 6
_SAMPLE_LETTERS = 9  # On a line of the narrowest sample card.
_CARDS_TRIED = 50
# A larger deck is not worth loading for one card.
_LARGEST_SAMPLED = 2000


async def load_samples(library: Library) -> None:
    """Loads the own decks that show a sample card."""
    for deck in list(library.own.values()):
        if not deck.secret and deck.size <= _LARGEST_SAMPLED:
            with suppress(OwnDecksUnreadable):
                await library.cards(deck.id)


def unreadable_text() -> str:
    return _("We couldn’t open your decks just now. They haven’t been deleted.")


def listing_error_view(library: Library, retry: Action) -> Node:
    """Own decks that could not be read must not look as if they had been deleted."""
    return (
        library.listing_failed
        and h.div(".row")[error_text(unreadable_text()), button(_("Try again"), retry)]
    )


def shelf(
    library: Library,
    decks: Iterable[DeckInfo],
    method: Callable[[str], HandlerResult],
    chosen: Container[str] | None = None,
    *,
    samples: bool = True,
) -> Node:
    """The boxes are toggles if `chosen` is given, and plain buttons if not."""

    def box(deck: DeckInfo) -> Node:
        hue, is_chosen = crc32(deck.id.rpartition("/")[2].encode()), deck.id in (chosen or ())
        cover = deck.cover or OWN_COVERS[hue % len(OWN_COVERS)]
        sample = _sample_card(deck, _sample_words(library, deck) if samples else ())
        return h.li(class_=["deck-box", f"hue-{hue % _HUES}", {"chosen": is_chosen}])[
            h.div(".deck-cover", aria_hidden="true")[
                h.img(src=cover_path(cover), alt=""), sample, is_chosen and icon("check")
            ],
            h.button(
                ".stretched",
                on_tap(method, deck.id),
                type="button",
                aria_pressed=None if chosen is None else aria_bool(is_chosen),
            )[h.bdi[deck.name], " ", h.small[ngettext("{n} card", "{n} cards", deck.size)]],
            h.p[deck.adult and [h.strong(".adults")["18+"], " "], _deck_description(deck)],
        ]

    boxes = list(map(box, decks))
    return boxes and h.ul(".shelf")[boxes]


def _deck_description(deck: DeckInfo) -> str:
    if deck.builtin:
        return _(deck.about)
    if deck.secret:
        return _("Secret words from the players.")
    if deck.language in LANGUAGES:
        return _("One of your decks ({language}).", language=LANGUAGES[deck.language])
    return _("One of your decks.")


def _fits_sample_card(card: Card) -> bool:
    words = card.word.split()
    return len(words) < 3 and all(
        len(word) <= _SAMPLE_LETTERS for word in (*words, *card.forbidden[:3])
    )


def _sample_words(library: Library, deck: DeckInfo) -> tuple[str, ...]:
    cards = library.loaded.get(deck.id)
    if deck.builtin or deck.secret or not cards:
        return deck.sample
    card = next(filter(_fits_sample_card, cards[:_CARDS_TRIED]), cards[0])
    return card.word, *card.forbidden[:3]


def _sample_card(deck: DeckInfo, words: Sequence[str]) -> Node:
    if not words:
        return h.div(".sample.down")
    return h.div(".sample", lang=deck.language, translate="no")[
        h.strong(dir="auto")[words[0]], (h.span(dir="auto")[word] for word in words[1:])
    ]
