"""A deck carried in a link's fragment, which never reaches a server."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo
from cluegiver.cards.deck_files import MAX_BYTES, Refusal, export_csv
from cluegiver.storage.document import read_fields, write_fields
from cluegiver.storage.shapes import Fields, TooNew, as_str
from cluegiver.text import _
from cluegiver.ui.kit.device import DECK_LINK

# Mail and messaging apps cut or refuse longer links.
MAX_LINK = 30_000


class Linked(NamedTuple):
    title: str
    csv: bytes
    # Empty in a link of the first release.
    language: str


def to_fragment(deck: DeckInfo, cards: Sequence[Card]) -> str:
    # The first release reads only format 1, and passes over a field that it does not know.
    fields: Fields = {
        "title": deck.name,
        "csv": export_csv(cards).decode(),
        "language": deck.language,
    }
    packed = zlib.compress(write_fields(fields).encode(errors="backslashreplace"), 9)
    return DECK_LINK + urlsafe_b64encode(packed).decode().rstrip("=")


def from_link(text: str) -> Linked:
    """The deck in a link, which may be part of a message. Raises `Refusal`."""
    # Mail breaks a link into lines. Whatever follows it is harmless, as zlib finds its own end.
    code = re.sub(r"[^A-Za-z0-9_-]+", "", text.partition(DECK_LINK)[2])
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(code + "A" * (-len(code) % 4)), MAX_BYTES + 1)
        if len(data) <= MAX_BYTES:
            fields = read_fields(data.decode() if unpacker.eof else "")
            title, csv = as_str(fields.get("title")), as_str(fields.get("csv"))
            return Linked(title, csv.encode(), as_str(fields.get("language", "")))
    except TooNew as error:
        raise Refusal(_("This link comes from a newer version. Update the app first.")) from error
    except (ValueError, zlib.error) as error:
        raise Refusal(_("This link is damaged or cut short. Ask for it again.")) from error
    raise Refusal(
        _("This link unpacks to more than the limit of {limit} MB.", limit=MAX_BYTES // 2**20)
    )
