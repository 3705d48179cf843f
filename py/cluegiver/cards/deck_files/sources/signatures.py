"""Tells a source's format by how it starts, and names the formats that cannot be read."""

import re

from cluegiver.cards.deck_files.model import Refusal
from cluegiver.text import N_, _

NOT_TEXT = N_("This file can’t be read as a deck. Choose a text, CSV, Excel or Word file.")
CODE = N_("This looks like program code or settings, with no cards in it.")
# Translators: {format} is a name such as PDF or PowerPoint.
_PASTE = N_("This is a {format} document. Copy its words and paste them here instead.")
_SAVE = N_("This file is in the {format} format. Save it as .xlsx, .docx or CSV, and try again.")
_PICTURE = N_("This is a picture, so its words can’t be read. Type or paste them instead.")
_OFFICE = N_(
    "This is an old Office file, or it has a password. Save it as .xlsx or .docx with no password."
)
_ARCHIVE = N_("This is a zip file. Unzip it, then choose the deck inside.")
_MARKUP = N_("This is a web page or an XML file. Copy its words and paste them here instead.")
_POINTER = N_("This is only a link to a file (Git LFS). Download the file itself.")
_ANKI_PACKAGE = N_(
    "This is an Anki package. In Anki, choose File, then Export, then “Notes in Plain Text”, "
    "and open that file here."
)

_FILE_STARTS = (
    ((b"%PDF-",), _PASTE, "PDF"),
    ((b"{\\rtf",), _PASTE, "RTF"),
    ((b"SQLite format 3\0",), _SAVE, "SQLite"),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"), _PICTURE, ""),
    ((b"\xd0\xcf\x11\xe0",), _OFFICE, ""),
    ((b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"), _ARCHIVE, ""),
    ((b"#!/",), CODE, ""),
    ((b"version https://git-lfs",), _POINTER, ""),
)
_ZIP_MEMBERS = (
    ("collection.anki", _ANKI_PACKAGE, ""),
    ("ppt/", _PASTE, "PowerPoint"),
    ("Index/", _SAVE, "Numbers / Pages"),
    ("content.xml", _SAVE, "OpenDocument"),
    ("xl/workbook.bin", _SAVE, "XLSB"),
)
_TAG_START = rb"(?i)<(?:\?xml|!doctype|!--|html|svg|[\w:-]+(?: [^<>]*)?> *\n\s*<)"
_JSON_START = r"""\s*+(?:\{|\[\s*+(?:[\[\]{("'“/]|\d+\s*,|\Z))"""
_CODE_WITH_DATA = (
    r"(?im)(?:[=:]|\bdefault|\breturn|\bvalues)[ \t]*+(?:new )?[\w<>]{0,40}+[ \t]?"
    r"[\[{(][ \t]*+(?:$|[\[{(]|//|\w{1,40}+\(|['\"][^\n'\"]{1,60}+['\"]:)"
    r"|^[ \t]*+\{[ \t]*+[\"']?\w{1,40}+[\"']?:|^\[$|\bvalues\s{0,9}\(|\.(?:add|put|push)\("
)
_MARKDOWN = (
    r"(?m)^ {0,8}(?:#{2,6} |> )|^(?=.*\|)[|: ]*+-[|: -]*+$|\*\*\w[^*\n]{0,200}+\*\*"
    r"|(?<!\S)([`*]|__?)\w[^`*_\n]{0,200}+\1(?!\w)|\]\(http|[\w*.)] ?<br>$"
)
_MARKDOWN_HINTS = ("## ", "> ", "|", "**", " *", "\n*", "`", "__", " _", "](", "<br>")
_ANKI_STARTS = ("#separator:", "#html:", "#columns:", "#guid ", "#notetype", "#deck ", "#tags ")


def refuse_known_file(data: bytes) -> None:
    for starts, message, name in _FILE_STARTS:
        if data.startswith(starts):
            raise Refusal(_(message, format=name))
    if data[8:12] == b"WEBP" or data[4:11] in (b"ftyphei", b"ftypmif", b"ftypavi"):
        raise Refusal(_(_PICTURE))
    if data.startswith(b"<") and re.match(_TAG_START, data[:4000]):
        raise Refusal(_(_MARKUP))


def refuse_known_zip(members: list[str]) -> None:
    """Refuses any zip but an Excel workbook or a Word document."""
    for start, message, name in _ZIP_MEMBERS:
        if any(member.startswith(start) for member in members):
            raise Refusal(_(message, format=name))
    if not any(member.startswith(("xl/", "word/")) for member in members):
        raise Refusal(_(_ARCHIVE))


def is_json(text: str) -> bool:
    return text.lstrip()[:1] in ("[", "{") and bool(re.match(_JSON_START, text))


def is_json_or_code(text: str) -> bool:
    start = text[:20_000]
    has_brackets = any(bracket in start for bracket in "[{(")
    return is_json(text) or (has_brackets and bool(re.search(_CODE_WITH_DATA, start)))


def is_markdown(lines: list[str]) -> bool:
    """Whether it has more markup than the bullets and `#` comments that plain text has too."""
    start = "\n".join(line[:1000] for line in lines[:300])
    return any(hint in start for hint in _MARKDOWN_HINTS) and bool(re.search(_MARKDOWN, start))


def is_anki(lines: list[str]) -> bool:
    return any(line.startswith(_ANKI_STARTS) or "{{c1::" in line for line in lines[:20])
