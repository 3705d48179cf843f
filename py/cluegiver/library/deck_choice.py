"""Which decks the card games are played with."""

from collections.abc import Iterable
from typing import NamedTuple

from cluegiver.cards.builtin import ADULT_DECKS, BUILTIN_DECKS, counterpart_decks, default_mix
from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.settings import SETTINGS
from cluegiver.storage.codec import STR, STRS, optional, record
from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import Fields, as_strs
from cluegiver.storage.store import Store
from cluegiver.text import N_, interface_language


class DeckChoice(NamedTuple):
    # Empty while the cards follow the interface's language.
    chosen_language: str = ""
    # None until a deck is ticked or unticked.
    chosen_decks: tuple[str, ...] | None = None
    # The id of the deck that Our words are added to.
    our_words: str = ""

    @property
    def language(self) -> str:
        """The language of the built-in decks on offer."""
        return self.chosen_language if self.chosen_language in LANGUAGES else interface_language()

    @property
    def decks(self) -> tuple[str, ...]:
        """The own decks that are chosen, then the built-in ones in the cards' language."""
        if self.chosen_decks is None:
            return default_mix(self.language)
        own = [each for each in self.chosen_decks if each not in BUILTIN_DECKS]
        builtin = [each for each in self.chosen_decks if each in BUILTIN_DECKS]
        return (*own, *counterpart_decks(builtin, self.language))

    def with_decks(self, decks: Iterable[str]) -> "DeckChoice":
        return self._replace(chosen_decks=tuple(dict.fromkeys(decks)))

    def with_language(self, language: str) -> "DeckChoice":
        return self._replace(chosen_language="" if language == interface_language() else language)


# The start-up script reads the language too, to keep its files for offline use.
_CODEC = record(DeckChoice, {"language": STR, "decks": optional(STRS), "our-words": STR})


def name_english_decks(fields: Fields) -> Fields:
    """A migration for anything with `decks`. The first two releases called en/kids just kids."""
    if fields["decks"] is None:
        return fields
    decks = [
        each if "/" in each or each.startswith("own-") else f"{ENGLISH}/{each}"
        for each in as_strs(fields["decks"])
    ]
    return fields | {"decks": decks}


def _from_taboo_setup(setup: Fields) -> DeckChoice | None:
    """Versions 1 and 2 of Taboo's setup held the choice."""
    if "decks" not in setup:
        return None
    return _CODEC.load(name_english_decks({"language": ENGLISH, "our-words": "", **setup}))


DECK_CHOICE = Document(
    "deck-choice",
    N_("Chosen decks"),
    DeckChoice(),
    _CODEC,
    moved_from=("setup:taboo", _from_taboo_setup),
)


def lists_adult_decks(store: Store) -> bool:
    """They are off until switched on, unless one was ticked while they were on by default."""
    setting = store.read(SETTINGS).adult_decks
    if setting is not None:
        return setting
    return not ADULT_DECKS.isdisjoint(store.read(DECK_CHOICE).chosen_decks or ())
