"""What Taboo's setup remembers for the next game. Other games of its cards use its decks."""

from typing import NamedTuple

from cluegiver.cards.builtin import default_mix
from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.games.taboo.state import HouseRules
from cluegiver.play.taboo.codec import dump_house, house_for_six_teams, load_house
from cluegiver.storage.document import Document
from cluegiver.storage.shapes import Fields, as_bool, as_str, as_strs
from cluegiver.text import N_, interface_language


class SetupOptions(NamedTuple):
    house: HouseRules = HouseRules()
    together: bool = False
    # Until these two are chosen, the cards follow the interface's language.
    chosen_language: str = ""
    chosen_decks: tuple[str, ...] | None = None
    # The id of the deck that Our words are added to.
    our_words: str = ""

    @property
    def language(self) -> str:
        """That of the built-in decks on offer."""
        return self.chosen_language if self.chosen_language in LANGUAGES else interface_language()

    @property
    def decks(self) -> tuple[str, ...]:
        return default_mix(self.language) if self.chosen_decks is None else self.chosen_decks

    def with_decks(self, *decks: str) -> "SetupOptions":
        return self._replace(
            chosen_language=self.language, chosen_decks=tuple(dict.fromkeys(decks))
        )


def _dump(choices: SetupOptions) -> Fields:
    return {
        "house": dump_house(choices.house),
        "together": choices.together,
        "language": choices.chosen_language,
        "decks": choices.chosen_decks,
        "our-words": choices.our_words,
    }


def _load(fields: Fields) -> SetupOptions:
    decks = fields.get("decks")
    return SetupOptions(
        load_house(fields.get("house")),
        as_bool(fields.get("together")),
        as_str(fields.get("language")),
        None if decks is None else as_strs(decks),
        as_str(fields.get("our-words")),
    )


def _add_languages(fields: Fields) -> Fields:
    return house_for_six_teams(fields) | {"language": ENGLISH, "our-words": ""}


SETUP_OPTIONS = Document(
    "setup:taboo",
    N_("Midnight Taboo’s decks and house rules"),
    SetupOptions(),
    _load,
    _dump,
    (_add_languages,),
)
