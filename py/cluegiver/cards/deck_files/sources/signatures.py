"""Names the files that are certainly no deck."""

import re

from cluegiver.cards.deck_files.model import Refusal
from cluegiver.text import N_, _

NOT_TEXT = N_("This is not text or an Excel workbook, so it cannot be read as a deck.")
CODE = N_("This looks like program code or settings, with no list of cards in it.")
# Translators: {format} is a name such as PDF or Word.
_PASTE = N_("This is a {format} document. Copy its cards and paste them as text.")
_SAVE = N_("This is in the {format} format. Save it as an Excel workbook (.xlsx) or as CSV.")
_PICTURE = N_("This is a picture, and its words cannot be read. Type or paste the cards as text.")
_OFFICE = N_("This is an old Office file, or has a password. Save it as .xlsx or CSV without one.")
_ARCHIVE = N_("This is a zip archive or the like. Unpack it and choose the deck inside.")
_MARKUP = N_("This is a web page or an XML file. Copy its cards and paste them as text.")
_POINTER = N_("This is only a Git LFS pointer to a file. Download the file itself.")
_STARTS = (
    (rb"%PDF-", _PASTE, "PDF"),
    (rb"\{\\rtf", _PASTE, "RTF"),
    (rb"SQLite format 3\0", _SAVE, "SQLite"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp(?:hei|mif|avif)", _PICTURE, ""),
    (rb"\xd0\xcf\x11\xe0", _OFFICE, ""),
    (rb"(?i)<(?:\?xml|!doctype|!--|html|svg|[\w:-]+(?: [^<>]*)?>[ \r]*\n\s*<)", _MARKUP, ""),
    (rb"#!/", CODE, ""),
    (rb"version https://git-lfs", _POINTER, ""),
    # A zip is given as the names of its members, each after a NUL.
    (rb"PK(?=\0).*\0word/", _PASTE, "Word"),
    (rb"PK(?=\0).*\0ppt/", _PASTE, "PowerPoint"),
    (rb"PK(?=\0).*\0Index/", _SAVE, "Numbers / Pages"),
    (rb"PK(?=\0).*\0content.xml", _SAVE, "OpenDocument"),
    (rb"PK(?=\0).*\0xl/workbook.bin", _SAVE, "XLSB"),
    (rb"PK(?=\0)(?!.*\0xl/)|\x1f\x8b|7z\xbc\xaf|Rar!\x1a", _ARCHIVE, ""),
)


def refuse_known(data: bytes) -> None:
    for start, message, name in _STARTS:
        if re.match(start, data, re.DOTALL):
            raise Refusal(_(message, format=name))
