"""What was changed in the preview of pasted text. Like that text, it outlives a reload."""

from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.cards.language import ENGLISH
from cluegiver.storage.document import Document
from cluegiver.storage.shapes import as_card, as_list, as_lists, as_str, dump_card
from cluegiver.text import N_


class Edits(NamedTuple):
    name: str = ""
    language: str = ""
    fills: bool = True
    # The cards as read that are filled in, or left bare, unlike the rest.
    exceptions: tuple[Card, ...] = ()
    # A card as read, and what it was changed to. None deletes it.
    changes: tuple[tuple[Card, Card | None], ...] = ()


def _load(fields: dict[str, object]) -> Edits:
    return Edits(
        as_str(fields.get("name")),
        as_str(fields.get("language")),
        fields.get("fills") is True,
        tuple(as_card(card, ENGLISH) for card in as_list(fields.get("exceptions"))),
        tuple(
            (as_card(old, ENGLISH), as_card(new, ENGLISH) if new else None)
            for old, new in as_lists(fields.get("changes"))
        ),
    )


def _dump(edits: Edits) -> dict[str, object]:
    return edits._asdict() | {
        "exceptions": list(map(dump_card, edits.exceptions)),
        "changes": [[dump_card(old), new and dump_card(new)] for old, new in edits.changes],
    }


EDITS: Document[Edits] = Document("import-edits", N_("Import a deck"), Edits(), _load, _dump)
