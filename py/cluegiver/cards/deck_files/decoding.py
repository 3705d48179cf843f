"""Turns bytes into text."""

import re
from typing import NamedTuple

from cluegiver.cards.deck_files.code_pages import ranked
from cluegiver.cards.deck_files.model import Refusal, quoted

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16-le": "Unicode (UTF-16)",
    "utf-16-be": "Unicode (UTF-16, big-endian)",
    "utf-32-le": "Unicode (UTF-32)",
    "utf-32-be": "Unicode (UTF-32, big-endian)",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic and Persian",
    "cp1257": "Baltic",
    "mac_roman": "Western European (old Mac)",
    "cp850": "Western European (DOS)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "koi8-u": "Cyrillic (KOI8-U)",
    "cp866": "Cyrillic (DOS)",
    "mac-cyrillic": "Cyrillic (old Mac)",
    "iso8859-5": "Cyrillic (ISO)",
    "cp932": "Japanese (Shift JIS)",
    "euc_jis_2004": "Japanese (EUC)",
    "gb18030": "Simplified Chinese",
    "big5hkscs": "Traditional Chinese",
    "cp949": "Korean",
}

# UTF-32 goes first, because its mark begins like that of UTF-16.
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
_EITHER_ORDER = ("utf-16", "utf-32")
_CLEAR_LEAD = 4
_GARBLED = re.compile(r"[ÃÄÅÐÑ×ØÙ][\x80-\xbfŒœŠšŸŽžƒˆ˜–-™]|â€")


class Decoded(NamedTuple):
    text: str
    encoding: str | None
    doubts: tuple[str, ...] = ()


def decode(data: bytes, encoding: str | None) -> Decoded:
    if encoding is not None and encoding not in ENCODINGS:
        raise Refusal(f"{quoted(encoding)} is not an encoding that can be read.")
    if encoding := encoding or _unicode(data):
        return Decoded(data.decode(encoding, "replace"), encoding)
    best, *others = ranked(data)
    text = data.decode(best.codec, "replace")
    for rival in others:
        if best.score - rival.score < _CLEAR_LEAD and rival.words != best.words:
            ours, theirs = next(
                pair for pair in zip(best.words, rival.words, strict=True) if pair[0] != pair[1]
            )
            doubt = (
                f"The encoding is a guess: {quoted(ours)} in {ENCODINGS[best.codec]} could be "
                f"{quoted(theirs)} in {ENCODINGS[rival.codec]}. "
                "If letters look wrong, choose another encoding."
            )
            return Decoded(text, best.codec, (doubt,))
    return Decoded(text, best.codec)


def ungarbled(text: str) -> str:
    """Mend UTF-8 that some program took for Western European and saved again."""
    if text.isascii() or not _GARBLED.search(text):
        return text
    try:
        return text.encode("cp1252").decode()
    except UnicodeError:
        return text


def looks_damaged(text: str) -> bool:
    return "\ufffd" in text or bool(_GARBLED.search(text) or re.search(r"\w\?+\w|\?{3}", text))


def _unicode(data: bytes) -> str | None:
    for codec in _MARKED:
        if data.startswith("\ufeff".encode(codec)):
            return codec
    # In UTF-16 every second byte names the script, and the common scripts have low numbers.
    start = data[:2000]
    even, odd = (sum(byte < 7 for byte in start[first::2]) for first in (0, 1))
    if max(even, odd) > len(start) / 4 and min(even, odd) < len(start) / 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        # A few bad bytes among many good letters are damage, not another encoding.
        text = data[: 2**20].decode("utf-8", "replace")
        bad = text.count("\ufffd")
        good = len(text) - len(text.encode("ascii", "ignore")) - bad
        return "utf-8" if good > 2 * bad else None
    return "utf-8"
