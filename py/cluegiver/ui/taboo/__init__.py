"""Midnight Taboo's screens."""

import htpy as h
from htpy import Node

from cluegiver.cards.builtin import BUILTIN_DECKS, SHOWCASE
from cluegiver.text import N_, interface_language, ngettext
from cluegiver.ui.common.card import card_face
from cluegiver.ui.common.game_info import BoxCover, GameInfo


def _box_art() -> Node:
    card = SHOWCASE.get(interface_language(), SHOWCASE["en"])
    return [h.i, h.i, h.div(".card-frame.side-0")[h.div(".card")[card_face(card)]]]


def _box_contents_text(adult_decks: bool) -> str:
    cards = sum(
        deck.size
        for deck in BUILTIN_DECKS.values()
        if deck.language == interface_language() and (adult_decks or not deck.adult)
    )
    return ngettext("2 to 40 players, {n} card", "2 to 40 players, {n} cards", cards)


GAME_INFO = GameInfo(
    "taboo",
    N_("Midnight Taboo"),
    N_("Get your team to guess the word, without saying the forbidden ones."),
    BoxCover(_box_art, _box_contents_text),
    deck_button_label=N_("Play this deck"),
)
