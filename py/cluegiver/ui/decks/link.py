"""A deck carried in a link's fragment, which never reaches a server."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import MAX_BYTES, Refusal, export_csv
from cluegiver.play.shapes import TooNew, as_str, dump_document, load_document
from cluegiver.ui.device import DECK_LINK

# Mail and messaging apps cut or refuse longer links.
MAX_LINK = 30_000


def to_fragment(title: str, cards: Sequence[Card]) -> str:
    document = dump_document({"title": title, "csv": export_csv(cards).decode()})
    packed = zlib.compress(document.encode(errors="backslashreplace"), 9)
    return DECK_LINK + urlsafe_b64encode(packed).decode().rstrip("=")


def from_fragment(fragment: str) -> tuple[str, bytes]:
    """The title and the deck file in a link. Raises `Refusal`."""
    unpacker = zlib.decompressobj()
    try:
        packed = urlsafe_b64decode(fragment.removeprefix(DECK_LINK) + "==")
        text = unpacker.decompress(packed, MAX_BYTES + 1)
        if len(text) <= MAX_BYTES:
            document = load_document(text.decode() if unpacker.eof else "")
            return as_str(document.get("title")), as_str(document.get("csv")).encode()
    except TooNew as error:
        raise Refusal("This link comes from a newer version. Update the app first.") from error
    except (ValueError, zlib.error) as error:
        raise Refusal("This link is damaged or cut short. Ask for it again.") from error
    raise Refusal(f"This link unpacks to more than the limit of {MAX_BYTES // 2**20} MB.")
