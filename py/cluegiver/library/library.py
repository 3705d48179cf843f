"""The Taboo decks on this device, each loaded when it is first needed."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from cluegiver.cards.builtin import ADULT_DECKS, BUILTIN_DECKS, builtin_path, read_builtin
from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.language import LANGUAGES
from cluegiver.cards.pictures import ART_PATH, Pictures, picture_words_path
from cluegiver.library.card_memory import CardMemory, HiddenCard
from cluegiver.library.deck_choice import DECK_CHOICE, DeckChoice, lists_adult_decks
from cluegiver.library.own_decks import CARDS, INFO, cards_document, dump_deck, info_document
from cluegiver.settings import SETTINGS
from cluegiver.site import FetchError, OwnDecksUnreadable, Site
from cluegiver.storage.database import Database, read_by_prefix
from cluegiver.storage.store import StorageError, Store
from cluegiver.text import interface_language
from cluegiver.timing import Time

if TYPE_CHECKING:
    from cluegiver.cards.referee import Lexicon
    from cluegiver.cards.word_bank import WordBank


class Library:
    """A method that fetches may raise `FetchError`."""

    def __init__(self, store: Store, database: Database, site: Site, time: Time) -> None:
        self._store, self._database, self._site, self._time = store, database, site, time
        # Reading it moves it out of an older Taboo setup, before a game can rewrite that.
        store.read(DECK_CHOICE)
        self._lexicons: dict[str, Lexicon] = {}
        self._banks: dict[str, WordBank] = {}
        self._listed = False
        self.own: dict[str, DeckInfo] = {}
        self.loaded: dict[str, tuple[Card, ...]] = {}
        self.pictures = Pictures({}, {})
        # Whether the last attempt to list the own decks failed.
        self.listing_failed = False

    @cached_property
    def memory(self) -> CardMemory:
        return CardMemory(self._store)

    @property
    def choice(self) -> DeckChoice:
        return self._store.read(DECK_CHOICE)

    def choose(self, choice: DeckChoice) -> None:
        settings = self._store.read(SETTINGS)
        if settings.adult_decks is None and lists_adult_decks(self._store):
            # Unticking After dark must not take it off the shelf.
            self._store.write(SETTINGS, settings._replace(adult_decks=True))
        self._store.write(DECK_CHOICE, choice)

    def builtin_decks(self, language: str) -> list[DeckInfo]:
        return [deck for deck in self.decks.values() if deck.builtin and deck.language == language]

    @property
    def decks(self) -> dict[str, DeckInfo]:
        """All that this device lists, the own ones first."""
        adult = lists_adult_decks(self._store)
        return self.own | {
            key: each for key, each in BUILTIN_DECKS.items() if adult or not each.adult
        }

    async def load_own_list(self) -> None:
        if self._listed:
            return
        try:
            entries = await read_by_prefix(self._database, INFO)
        except StorageError:
            self.listing_failed = True
            return
        self._listed, self.listing_failed = True, False
        for key, text in entries.items():
            deck_id = key.removeprefix(INFO)
            if info := self._store.parse(info_document(deck_id), text):
                self.own.setdefault(deck_id, info)

    async def cards(self, deck_id: str) -> tuple[Card, ...]:
        """No cards if the deck is gone or damaged. Raises `OwnDecksUnreadable`."""
        if deck_id not in self.loaded:
            await (
                self._fetch_builtin_deck(deck_id)
                if deck_id in BUILTIN_DECKS
                else self._read_own_deck(deck_id)
            )
        return self.loaded.get(deck_id, ())

    async def cards_by_deck(self, deck_ids: Iterable[str]) -> dict[str, tuple[Card, ...]]:
        """The cards of those of these decks that have any, the own decks first."""
        # A game that began before After dark was switched off still names it.
        is_off = self._store.read(SETTINGS).adult_decks is False
        wanted = (each for each in deck_ids if not (is_off and each in ADULT_DECKS))
        in_order = sorted(wanted, key=BUILTIN_DECKS.__contains__)
        return {each: cards for each in in_order if (cards := await self.cards(each))}

    async def _fetch_builtin_deck(self, deck_id: str) -> None:
        language = BUILTIN_DECKS[deck_id].language
        await self._site.load_language(language)
        text = await self._site.fetch_text(builtin_path(deck_id))
        self.loaded[deck_id] = read_builtin(text, language)

    async def _read_own_deck(self, deck_id: str) -> None:
        await self.load_own_list()
        if self.listing_failed:
            raise OwnDecksUnreadable
        if info := self.own.get(deck_id):
            key = CARDS + deck_id
            try:
                text = (await self._database.read(key, key)).get(key, "")
            except StorageError as error:
                raise OwnDecksUnreadable from error
            cards = self._store.parse(cards_document(info), text)
            if len(cards) == info.size:
                self.loaded.setdefault(deck_id, cards)

    async def hidden_cards(self) -> list[HiddenCard]:
        """The hidden cards, without those of adult decks that are switched off."""
        hidden = self.memory.hidden
        languages = {each.card.language for each in hidden if not each.deck}
        adult = {
            (card.key, card.language)
            for deck_id in ADULT_DECKS - self.decks.keys()
            if BUILTIN_DECKS[deck_id].language in languages
            for card in await self.cards(deck_id)
        }
        return [
            each for each in hidden if each.deck or (each.card.key, each.card.language) not in adult
        ]

    def new_deck(self, title: str, language: str) -> DeckInfo:
        # The date keeps the decks in the order they were made.
        deck_id = f"own-{self._time.date()}-{Random().getrandbits(32):08x}"
        return DeckInfo(deck_id, title, 0, language)

    async def save(self, info: DeckInfo, cards: Sequence[Card]) -> DeckInfo:
        """Raises `StorageError`, and then nothing has changed."""
        await self.write_to_database(info, cards)
        return self.keep_in_memory(info, cards)

    async def write_to_database(self, info: DeckInfo, cards: Sequence[Card]) -> None:
        """Stores a deck without changing the one in memory. Raises `StorageError`."""
        await self._database.write({**dump_deck(info._replace(size=len(cards)), cards)})

    def keep_in_memory(self, info: DeckInfo, cards: Sequence[Card]) -> DeckInfo:
        """Lists a deck until the page is closed."""
        self.own[info.id] = info = info._replace(size=len(cards))
        self.loaded[info.id] = tuple(card._replace(language=info.language) for card in cards)
        return info

    async def delete(self, deck_id: str) -> None:
        """Raises `StorageError`."""
        await self._database.write({INFO + deck_id: None, CARDS + deck_id: None})
        self.own.pop(deck_id, None)
        self.loaded.pop(deck_id, None)

    async def word_bank(self, language: str) -> "WordBank | None":
        """The forbidden words that the app knows for a language, if it has cards in it."""
        from cluegiver.cards.word_bank import WordBank, word_bank_sources

        if language in LANGUAGES and language not in self._banks:
            paths = word_bank_sources(language)
            texts = {path: await self._site.fetch_text(path) for path in paths}
            self._banks.setdefault(language, WordBank(language, texts))
        return self._banks.get(language)

    async def guess_language(self, cards: Sequence[Card]) -> str:
        """Tries the languages in use first, and fetches no more word banks than it must."""
        from cluegiver.cards.word_bank import guess_language, is_surely_in

        banks = []
        for language in dict.fromkeys((self.choice.language, interface_language(), *LANGUAGES)):
            with suppress(FetchError):
                if bank := await self.word_bank(language):
                    if is_surely_in(cards, bank):
                        return language
                    banks.append(bank)
        return guess_language(cards, banks) if banks else self.choice.language

    async def load_pictures(self, languages: Iterable[str]) -> Pictures:
        art, words = self.pictures
        await self._load_picture_words(languages)
        if words and not art:
            art.update(json.loads(await self._site.fetch_text(ART_PATH)))
        return self.pictures

    async def load_pictures_of(self, cards: Sequence[Card]) -> None:
        """The drawings are fetched only if one of these cards has one."""
        languages = {card.language for card in cards}
        await self._load_picture_words(languages)
        if any(map(self.pictures.name_of, cards)):
            await self.load_pictures(languages)

    async def _load_picture_words(self, languages: Iterable[str]) -> None:
        words = self.pictures.words
        for language in LANGUAGES.keys() & set(languages) - words.keys():
            await self._site.load_language(language)
            words[language] = json.loads(await self._site.fetch_text(picture_words_path(language)))

    async def lexicon(self, language: str) -> "Lexicon | None":
        """The referee's words, for a language that it knows. This also loads the referee."""
        await self._site.load_extras()
        if language in LANGUAGES and language not in self._lexicons:
            from cluegiver.cards.referee import lexicon_path, load_lexicon

            await self._site.load_language(language)
            text = await self._site.fetch_text(lexicon_path(language))
            self._lexicons[language] = load_lexicon(language, text)
        return self._lexicons.get(language)
