"""Makes cards from rows, with a note on everything that is skipped or changed."""

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files.layout import DeckTable
from cluegiver.cards.deck_files.model import MAX_FORBIDDEN, MAX_LENGTH, MAX_MEANING, Note
from cluegiver.cards.deck_files.table import Row
from cluegiver.cards.language import ENGLISH, fold
from cluegiver.cards.typed import shortened, tidy
from cluegiver.text import N_, _

_SPREADSHEET_ERRORS = frozenset({"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!"})
_NOT_WORDS = _SPREADSHEET_ERRORS | {"-", "–", "—", "NULL", "NaN"}
_MAX_ENTRIES = 2 * MAX_FORBIDDEN  # Some may be repeats.
_TURKISH_LETTERS = frozenset("ıİğĞ")

_OWN_WORD = N_("“{word}” is the word to guess, so it was removed from its own forbidden words.")
_TWICE = N_("“{word}” had “{text}” twice, so one was removed.")
_NOT_A_WORD = N_("“{text}” is not a word, so it was removed from “{word}”.")
_LONG_ENTRY = N_("“{text}” is too long, so it was removed from “{word}”.")
_LONG_MEANING = N_("The meaning of “{word}” was too long, so it was shortened.")
_BARE = N_("“{word}” has no forbidden words. You can still play it.")
_NO_WORD = N_("“{word}” has no word to guess, so it was skipped.")
_LONG_WORD = N_("“{word}” is too long for a card, so it was skipped.")
_TOO_MANY = N_("“{word}” has more than {n} forbidden words, so it was skipped.")
_REPEAT = N_("“{word}” is already in the deck ({place}), so it was skipped.")

_Change = tuple[str, str]  # A message, and the text that it is about.


class CardBuilder:
    """Collects the cards of one source, and keeps the first card for each guess word."""

    def __init__(self, decks: list[DeckTable]) -> None:
        self.cards: list[Card] = []
        self.notes: list[Note] = []
        self._places: dict[str, str] = {}
        self._is_export = all(deck.table.is_export for deck in decks)
        sample = "".join(cell[:100] for row in decks[0].table.sample for cell in row.cells[:20])
        self._language = ENGLISH if _TURKISH_LETTERS.isdisjoint(sample) else "tr"

    def _key(self, text: str) -> str:
        if self._is_export:
            # An export does not name its language, and `Kir` and `KIR` are two words in Turkish.
            return f"{fold(text, ENGLISH)}\n{fold(text, 'tr')}"
        return fold(text, self._language)

    def add(self, deck: DeckTable, row: Row) -> None:
        word, entries, meaning = deck.plan.card_parts(row)
        word = "" if word in _SPREADSHEET_ERRORS and not self._is_export else tidy(word)
        key = self._key(word[: MAX_LENGTH + 1])
        entries = list(filter(None, entries))
        forbidden, changes = self._forbidden_words(key, entries[:_MAX_ENTRIES])
        if not word:
            changes = [(_NO_WORD, "")]
        elif len(word) > MAX_LENGTH:
            changes = [(_LONG_WORD, "")]
        elif len(forbidden) > MAX_FORBIDDEN or len(entries) > _MAX_ENTRIES:
            changes = [(_TOO_MANY, "")]
        elif key in self._places:
            changes = [(_REPEAT, "")]
        else:
            if len(meaning := tidy(meaning)) > MAX_MEANING:
                changes.append((_LONG_MEANING, ""))
                meaning = tidy(shortened(meaning, MAX_MEANING))
            if deck.plan.forbidden and not (forbidden or meaning or self._is_export):
                changes.append((_BARE, ""))
            self._places[key] = deck.table.place(row)
            self.cards.append(Card(word, forbidden, meaning=meaning))
        for message, text in dict.fromkeys(changes):
            texts = {"word": shortened(word) or row.excerpt, "text": shortened(text)}
            note = _(message, place=self._places.get(key), n=MAX_FORBIDDEN, **texts)
            self.notes.append(Note(deck.table.place(row), note, word if message == _BARE else ""))

    def _forbidden_words(
        self, word_key: str, entries: list[str]
    ) -> tuple[tuple[str, ...], list[_Change]]:
        kept: dict[str, str] = {}
        changes = []
        for text in filter(None, map(tidy, entries)):
            if len(text) > MAX_LENGTH:
                changes.append((_LONG_ENTRY, text))
            elif (key := self._key(text)) == word_key:
                changes.append((_OWN_WORD, text))
            elif key in kept:
                changes.append((_TWICE, text))
            elif text in _NOT_WORDS and not self._is_export:
                changes.append((_NOT_A_WORD, text))
            else:
                kept[key] = text
        return tuple(kept.values()), changes
