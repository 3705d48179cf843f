"""Choosing the decks for a game of Taboo cards."""

from collections.abc import Callable
from contextlib import suppress

import htpy as h
from htpy import Node

from cluegiver.cards.builtin import BUILTIN_DECKS, default_mix
from cluegiver.cards.card import Card
from cluegiver.cards.language import LANGUAGES
from cluegiver.library.deck_choice import DeckChoice
from cluegiver.site import OwnDecksUnreadable
from cluegiver.text import _, ngettext, number
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.shelf import listing_failed, load_samples, shelf
from cluegiver.ui.kit.controls import button, drop_down


class DeckPicker:
    """A part of a screen. The choice is stored at once, and only `usable` cards count."""

    def __init__(
        self, services: Services, usable: Callable[[Card], bool] = lambda _card: True
    ) -> None:
        self._venue, self._store, self._library = services, services.store, services.library
        self._usable = usable
        # The keys of the chosen decks' cards, once they have loaded, and how many are not usable.
        self.playable: set[str] | None = None
        self.left_out = 0

    @property
    def _options(self) -> DeckChoice:
        return self._library.choice

    @property
    def decks(self) -> tuple[str, ...]:
        """The chosen decks that are still on the device, or if none is, the usual mix."""
        chosen, library = self._options.decks, self._library
        kept = [each for each in library.decks if each in chosen]
        if library.listing_failed:
            kept += (each for each in chosen if each not in BUILTIN_DECKS and each not in kept)
        return tuple(kept) or (default_mix(self._options.language) if chosen else ())

    async def load(self) -> None:
        """Raises `DecksUnreachable`."""
        library = self._library
        await library.list_own()
        decks = self.decks
        pile = await library.cards_by_deck(decks)
        if decks == self.decks:
            usable = {each: list(filter(self._usable, pile[each])) for each in pile}
            self.left_out = sum(len(pile[each]) - len(usable[each]) for each in pile)
            self.playable = set().union(
                *(library.memory.playable(usable[each], each) for each in pile)
            )

    async def count(self) -> None:
        self.playable, self.left_out = None, 0
        self._venue.navigator.draw()
        with suppress(OwnDecksUnreadable):
            await self.load()

    async def unfold(self) -> None:
        await self.count()
        library = self._library
        await load_samples(
            library, [*library.own.values(), *library.builtin(self._options.language)]
        )

    async def toggle_deck(self, deck_id: str) -> None:
        self._library.choose(self._options.with_decks(sorted(set(self.decks) ^ {deck_id})))
        await self.count()

    async def choose_language(self, language: str) -> None:
        await self._venue.navigator.device.load_language(language)
        # The guests' words are about the room, in whatever language it plays.
        ours = self._options.our_words
        own = (
            each
            for each in self._library.own.values()
            if each.language == language or each.id == ours
        )
        decks = (*(each.id for each in own if each.id in self.decks), *default_mix(language))
        self._library.choose(self._options.with_language(language).with_decks(decks))
        await self.unfold()

    def summary(self) -> str:
        listed = self._library.decks
        if not self.decks:
            return _("No deck is chosen.")
        titles = ", ".join(listed[each].name for each in self.decks if each in listed)
        return " · ".join(filter(None, (titles, self._freshness())))

    def _freshness(self) -> str:
        if self._library.listing_failed and not set(self.decks) <= self._library.decks.keys():
            return _("Your own decks could not be read just now. They have not been deleted.")
        if self.playable is None:
            return _("Counting the cards…")
        fresh = len(self.playable - self._library.memory.seen)
        return ngettext(
            "{n} fresh card of {total}",
            "{n} fresh cards of {total}",
            fresh,
            total=number(len(self.playable)),
        )

    def view(self, *, samples: bool = True) -> Node:
        library, language = self._library, self._options.language
        on_offer = [*library.own.values(), *library.builtin(language)]
        return [
            listing_failed(library, self.unfold),
            shelf(library, on_offer, self.toggle_deck, self.decks, samples=samples),
            h.div(".row.tight.bottom")[
                drop_down(_("Language of the cards"), self.choose_language, LANGUAGES, language),
                button(_("Import"), self._venue.open_import, css_class="quiet", icon_name="upload"),
                button(
                    _("Edit, share or print"),
                    self._venue.open_decks,
                    css_class="quiet",
                    icon_name="pencil",
                ),
            ],
        ]
