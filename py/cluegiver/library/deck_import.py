"""An import before it is saved: what was pasted or chosen, and all that was changed since."""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import Options, Reading
from cluegiver.cards.language import ENGLISH
from cluegiver.storage.codec import Codec
from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import Fields, as_bool, as_card, as_dict, as_str, dump_card
from cluegiver.text import N_

# A card with fewer forbidden words is too easy, and gives Five Clues too little to go on.
ENOUGH_FORBIDDEN = 3
# A larger source does not fit the tab's storage, and so does not outlast a reload.
LARGEST_KEPT = 1_000_000
# Letters of two pasted texts that are compared, to tell an edit from another list.
_COMPARED_LETTERS = 2000


class DeckImport(NamedTuple):
    text: str = ""
    # While there is a file, it is the source and the text waits.
    file_name: str = ""
    file: bytes | None = None
    options: Options = Options()
    # Empty until typed or chosen.
    name: str = ""
    language: str = ""
    # Whether bare words get forbidden words. Until it is chosen, the source decides.
    fills: bool | None = None
    # Whether a glossary's cards get more of them.
    tops_up: bool = False
    # The cards that were edited, or with None deleted, by their word as it was read.
    changes: Mapping[str, Card | None] = {}

    @property
    def source(self) -> str | bytes:
        return self.text if self.file is None else self.file

    def with_text(self, text: str) -> "DeckImport":
        """Typing keeps every correction and edit. Replacing the whole text starts again."""
        if self.file is None:
            old, new = (
                set(re.findall(r"\w+", each[:_COMPARED_LETTERS])) for each in (self.text, text)
            )
            starts_again = old.isdisjoint(new)
        else:
            # A stray key leaves the file. Pasted lines replace it, unless work would be lost.
            is_paste = text.strip().count("\n") > self.text.count("\n")
            starts_again = is_paste and not self.changes and self.options == Options()
        return DeckImport(text, name=self.name) if starts_again else self._replace(text=text)

    def with_file(self, name: str, data: bytes) -> "DeckImport":
        return DeckImport(self.text, name, data, name=self.name)

    def with_change(self, read_as: str, card: Card | None) -> "DeckImport":
        return self._replace(changes={**self.changes, read_as: card})

    def with_changes_moved(self, before: Sequence[Card], after: Sequence[Card]) -> "DeckImport":
        """Moves each change to its row's new word, after a correction of how the source is read."""
        if not self.changes:
            return self
        places = {card.word: place for place, card in enumerate(before)}
        words = [{card.word, *card.forbidden} for card in after]

        def new_word(word: str) -> str:
            if word not in places or any(card == before[places[word]] for card in after):
                return word
            old = before[places[word]]
            shared = [len(each.intersection((word, *old.forbidden))) for each in words]
            best = max(
                range(len(after)),
                key=lambda at: (shared[at], after[at].word == word, -abs(at - places[word])),
            )
            # Another encoding changes every word and keeps every row.
            return after[best].word if shared[best] or len(before) == len(after) else word

        return self._replace(changes={new_word(word): new for word, new in self.changes.items()})


class Row(NamedTuple):
    """A card of the preview."""

    # Its word as it was read.
    read_as: str
    card: Card
    # Whether the word bank gave it forbidden words, and whether it could if asked.
    is_suggested: bool = False
    can_suggest: bool = False


class Preview(NamedTuple):
    """The deck that an import makes: what was found in its source, and the cards once edited."""

    source: str | bytes
    reading: Reading
    language: str
    # The forbidden words on offer for each card, by its word. None without the word bank.
    suggestions: Mapping[str, tuple[str, ...]] | None = None
    rows: Sequence[Row] = ()

    @property
    def cards(self) -> list[Card]:
        return [row.card for row in self.rows]

    def edited(self, draft: DeckImport) -> "Preview":
        """With the rows that the draft's edits and choices make of the reading."""
        rows: dict[str, Row] = {}
        for read in self.reading.cards:
            if changed := draft.changes.get(read.word, read):
                card = Card(changed.word, changed.forbidden, self.language, changed.meaning)
                if changed is not read:
                    rows[card.key] = Row(read.word, card)
                else:
                    rows.setdefault(card.key, self._row_with_suggestions(card, draft))
        return self._replace(rows=list(rows.values()))

    def _row_with_suggestions(self, card: Card, draft: DeckImport) -> Row:
        words = self.suggestions.get(card.word) if self.suggestions else None
        if not words:
            return Row(card.word, card)
        fills = not self.reading.from_export if draft.fills is None else draft.fills
        if draft.tops_up if card.forbidden else fills:
            filled = card._replace(forbidden=card.forbidden + words)
            return Row(card.word, filled, is_suggested=True)
        return Row(card.word, card, can_suggest=True)


def _dump(draft: DeckImport) -> Fields:
    if len(draft.text) + len(draft.file or b"") > LARGEST_KEPT:
        draft = DeckImport()
    return draft._asdict() | {
        "file": None if draft.file is None else b64encode(draft.file).decode(),
        "options": draft.options._asdict(),
        "changes": {word: card and dump_card(card) for word, card in draft.changes.items()},
    }


def _load(fields: Fields) -> DeckImport:
    file, fills = fields.get("file"), fields.get("fills")
    options: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in as_dict(fields.get("options")).items()
        if name in Options._fields
    }
    return DeckImport(
        as_str(fields.get("text")),
        as_str(fields.get("file_name")),
        None if file is None else b64decode(as_str(file)),
        Options(**options),
        as_str(fields.get("name")),
        as_str(fields.get("language")),
        None if fills is None else as_bool(fills),
        as_bool(fields.get("tops_up")),
        {
            word: None if card is None else as_card(card, ENGLISH)
            for word, card in as_dict(fields.get("changes")).items()
        },
    )


# It is kept in the tab's storage, and so is in no backup.
DECK_IMPORT = Document("import", N_("Import a deck"), DeckImport(), Codec(_load, _dump))
