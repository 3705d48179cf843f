"""Turns bytes into text, by the user's choice or by chardet's answer."""

from cluegiver.cards.deck_files.model import MAX_BYTES, Refusal
from cluegiver.cards.deck_files.sources.signatures import NOT_TEXT
from cluegiver.cards.typed import shortened
from cluegiver.text import N_, _

ENCODINGS = {
    "utf-8": N_("Unicode (UTF-8)"),
    "utf-16-le": N_("Unicode (UTF-16)"),
    "utf-16-be": N_("Unicode (UTF-16, big-endian)"),
    "utf-32-le": N_("Unicode (UTF-32)"),
    "utf-32-be": N_("Unicode (UTF-32, big-endian)"),
    "cp1252": N_("Western European"),
    "cp1250": N_("Central European"),
    "cp1254": N_("Turkish"),
    "cp1251": N_("Cyrillic"),
    "cp1253": N_("Greek"),
    "cp1255": N_("Hebrew"),
    "cp1256": N_("Arabic and Persian"),
    "cp1257": N_("Baltic"),
    "mac_roman": N_("Western European (old Mac)"),
    "cp850": N_("Western European (DOS)"),
    "koi8-r": N_("Cyrillic (KOI8-R)"),
    "koi8-u": N_("Cyrillic (KOI8-U)"),
    "cp866": N_("Cyrillic (DOS)"),
    "mac-cyrillic": N_("Cyrillic (old Mac)"),
    "iso8859-5": N_("Cyrillic (ISO)"),
    "cp932": N_("Japanese (Shift JIS)"),
    "euc_jis_2004": N_("Japanese (EUC)"),
    "gb18030": N_("Simplified Chinese"),
    "big5hkscs": N_("Traditional Chinese"),
    "cp949": N_("Korean"),
}

# chardet's own names. Those of UTF-16 and UTF-32 stand for either byte order.
_CHARDET_NAMES = {
    "ascii": "utf-8",
    "utf-8-sig": "utf-8",
    "mac-roman": "mac_roman",
    "utf-16": "utf-16-{order}",
    "utf-32": "utf-32-{order}",
}
_GUESS = N_("The letters were read as {name}. If any look wrong, choose another encoding.")


def decode(data: bytes, chosen: str | None) -> tuple[str, str, list[str]]:
    """The text, its encoding, and a doubt if that is a guess."""
    if chosen is not None and chosen not in ENCODINGS:
        raise Refusal(_("“{text}” is not an encoding that can be read.", text=shortened(chosen)))
    encoding = chosen or ("utf-8" if _is_utf_8(data) else _detect(data))
    is_guess = not chosen and not encoding.startswith("utf") and not data.isascii()
    doubts = [_(_GUESS, name=_(ENCODINGS[encoding]))] if is_guess else []
    return data.decode(encoding, "replace"), encoding, doubts


def _is_utf_8(data: bytes) -> bool:
    """Spares most files the wait for chardet. UTF-16 and binary files have control characters."""
    has_controls = any(control in data for control in range(ord("\t")))
    return not has_controls and data.decode(errors="ignore").encode() == data


def _detect(data: bytes) -> str:
    from chardet import detect

    data = data.rstrip(b"\x1a")  # DOS ends a file with that.
    # It would take a deck that starts with BMW or OTTO for a picture or a font.
    padded = b" " + data if data[:2].isalpha() else data
    allowed = [*ENCODINGS, *_CHARDET_NAMES]
    found = detect(padded, max_bytes=2 * MAX_BYTES, include_encodings=allowed, compat_names=False)
    if not (name := found["encoding"]):
        raise Refusal(_(NOT_TEXT))
    return _CHARDET_NAMES.get(name, name).format(order="le" if data.startswith(b"\xff") else "be")
