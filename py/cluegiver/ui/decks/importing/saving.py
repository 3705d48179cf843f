"""Saving cards that came from a file, pasted text or a link as a deck."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from cluegiver.cards.deck import DeckInfo
from cluegiver.library.deck_names import unused_name
from cluegiver.text import _, ngettext
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.common.services import Services
from cluegiver.ui.decks.actions import keep_a_copy, open_share_dialog, play_buttons, play_deck
from cluegiver.ui.kit.bindings import HandlerResult
from cluegiver.ui.kit.controls import button
from cluegiver.ui.kit.layouts import ConfirmDialog
from cluegiver.ui.kit.parts import note


def ask_to_replace(
    services: Services, old: DeckInfo, new: DeckInfo, save: Callable[[DeckInfo], HandlerResult]
) -> None:
    """`save` is given the deck to write: `new` under a free name, or `new` in place of `old`."""
    text = ngettext(
        "You already have “{name}”, with {n} card.",
        "You already have “{name}”, with {n} cards.",
        old.size,
        name=old.name,
    )
    beside = new._replace(title=unused_name(new.title, services.library))
    answers = (
        (_("Keep both"), partial(save, beside)),
        (_("Replace"), partial(save, new._replace(id=old.id))),
    )
    navigator = services.navigator
    navigator.open(ConfirmDialog(navigator, _("Replace the deck?"), text, *answers, css_class=""))


def add_to_chosen_decks(services: Services, deck: DeckInfo) -> None:
    choice = services.library.choice
    services.library.choose(choice.with_decks([deck.id, *choice.decks]))


def saved_footer(services: Services, deck: DeckInfo) -> Node:
    """What can be done with a deck that has just been saved."""

    def share() -> None:
        open_share_dialog(services, deck)

    def play(game: GameInfo) -> HandlerResult:
        return play_deck(services, deck, game)

    return [
        h.div(role="status")[note(_("“{name}” is saved.", name=deck.name), "check")],
        keep_a_copy(services, deck),
        h.div("#play.row.tight.actions")[
            play_buttons(services, services.library.loaded[deck.id], play, "primary"),
            button(_("Share"), share, icon_name="share-2"),
        ],
    ]
