"""Choosing the decks for a game of Taboo cards."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import htpy as h
from htpy import Node

from cluegiver.cards.builtin import BUILTIN_DECKS, default_mix
from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.language import LANGUAGES
from cluegiver.site import OwnDecksUnreadable
from cluegiver.text import _, interface_language, ngettext
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.shelf import listing_error_view, load_samples, shelf, unreadable_text
from cluegiver.ui.kit.controls import button, drop_down


class DeckPicker:
    """The deck panel of a setup screen. It stores each change, and counts only `usable` cards."""

    def __init__(self, services: Services, usable: Callable[[Card], bool] | None = None) -> None:
        self._services, self._library = services, services.library
        self._usable = usable
        # The keys of the chosen decks' cards, once they have loaded.
        self.playable_keys: set[str] | None = None
        # How many of their cards are not usable.
        self.left_out = 0
        self._unplayed = 0

    @property
    def chosen(self) -> tuple[str, ...]:
        return self._library.choice.decks

    def choose(self, decks: Iterable[str]) -> None:
        self._library.choose(self._library.choice.with_decks(decks))

    @property
    def offered_decks(self) -> list[DeckInfo]:
        library = self._library
        return [*library.own.values(), *library.builtin_decks(library.choice.language)]

    @property
    def decks(self) -> tuple[str, ...]:
        """The chosen decks that are still on the device, or if none is, the usual mix."""
        library, chosen = self._library, self.chosen
        kept = [each for each in library.decks if each in chosen]
        if library.listing_failed:
            kept += (each for each in chosen if each not in BUILTIN_DECKS and each not in kept)
        return tuple(kept) or (default_mix(library.choice.language) if chosen else ())

    async def load(self) -> None:
        """Loads and counts the chosen decks' cards. Raises `OwnDecksUnreadable`."""
        library = self._library
        await library.load_own_list()
        decks = self.decks
        loaded = await library.cards_by_deck(decks)
        if decks != self.decks:
            return
        playable: dict[str, Card] = {}
        self.left_out = 0
        for deck_id, cards in loaded.items():
            usable = list(filter(self._usable, cards))
            self.left_out += len(cards) - len(usable)
            playable = library.memory.playable(usable, deck_id) | playable
        self.playable_keys, self._unplayed = set(playable), len(library.memory.unplayed(playable))

    async def count_cards(self) -> None:
        self.playable_keys, self.left_out = None, 0
        self._services.navigator.draw()
        with suppress(OwnDecksUnreadable):
            await self.load()

    async def load_counts_and_samples(self) -> None:
        await self.count_cards()
        await load_samples(self._library)

    async def toggle_deck(self, deck_id: str) -> None:
        self.choose(sorted(set(self.decks) ^ {deck_id}))
        await self.count_cards()

    @property
    def lacks_usual_decks(self) -> bool:
        return not set(default_mix(self._library.choice.language)) <= set(self.decks)

    async def add_usual_decks(self) -> None:
        self.choose([*self.decks, *default_mix(self._library.choice.language)])
        await self.count_cards()

    async def choose_language(self, language: str) -> None:
        await self._services.navigator.device.load_language(language)
        library, choice = self._library, self._library.choice
        # Our words stay chosen in any language, since they are about the guests.
        own = [
            deck.id
            for deck in library.own.values()
            if (deck.id in self.decks and deck.language == language)
            or (deck.id in choice.decks and deck.id == choice.our_words)
        ]
        library.choose(choice.with_language(language).with_decks([*own, *default_mix(language)]))
        await self.load_counts_and_samples()

    def titles(self) -> str:
        listed, decks, language = self._library.decks, self.decks, self._library.choice.language
        titles = ", ".join(listed[each].name for each in decks if each in listed)
        if language == interface_language() or BUILTIN_DECKS.keys().isdisjoint(decks):
            return titles
        return f"{_('Cards in {language}', language=LANGUAGES[language])} · {titles}"

    def subtitle(self) -> str:
        if not self.decks:
            return _("No deck is chosen.")
        return " · ".join(filter(None, (self.titles(), self._card_count_text())))

    def _card_count_text(self) -> str:
        if self._library.listing_failed and not set(self.decks) <= self._library.decks.keys():
            return unreadable_text()
        if self.playable_keys is None:
            return _("Counting the cards…")
        total = ngettext("{n} card", "{n} cards", len(self.playable_keys))
        if self._unplayed in (0, len(self.playable_keys)):
            return total
        # Translators: a number of cards.
        unplayed = ngettext("{n} not played yet", "{n} not played yet", self._unplayed)
        return f"{total} · {unplayed}"

    def view(self, *, samples: bool = True) -> Node:
        services, library = self._services, self._library
        language = library.choice.language
        return [
            listing_error_view(library, self.load_counts_and_samples),
            shelf(library, self.offered_decks, self.toggle_deck, self.decks, samples=samples),
            h.div(".row.tight.bottom")[
                drop_down(_("Language of the cards"), self.choose_language, LANGUAGES, language),
                button(_("Import"), services.open_import, css_class="quiet", icon_name="upload"),
                button(
                    _("Edit, share or print"),
                    services.open_decks,
                    css_class="quiet",
                    icon_name="pencil",
                ),
            ],
        ]
