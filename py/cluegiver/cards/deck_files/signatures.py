"""Names the files that are certainly no deck."""

import re

from cluegiver.cards.deck_files.model import Refusal

PASTE = "Copy its cards and paste them as text."
SAVE = "Save it as an Excel workbook (.xlsx) or as CSV."

_STARTS = (
    (rb"%PDF-", f"This is a PDF. {PASTE}"),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0"
        rb"|\0...ftyp(?:hei|mif|avif)",
        "This is a picture, and its words cannot be read. Type or paste the cards as text.",
    ),
    (
        rb"ID3[\0-\4]|OggS\0|fLaC\0|RIFF....(?:WAVE|AVI )|\0...ftyp|\x1aE\xdf\xa3",
        "This is a sound or video file, not a deck.",
    ),
    (
        rb"\xd0\xcf\x11\xe0",
        "This is an old Office file (.xls or .doc), or one with a password. "
        "Save it as .xlsx or CSV without a password, or paste its cards as text.",
    ),
    (rb"\{\\rtf", f"This is a rich text (.rtf) document. {PASTE}"),
    (rb"SQLite format 3\0", "This is a database. Export its cards as CSV."),
    (
        rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY",
        "This is a compressed archive. Unpack it and choose the deck inside.",
    ),
    (rb"\x7fELF|MZ\x90\0|\0asm", "This is a program, not a deck."),
)
_MEMBERS = (
    ("word/", f"This is a Word document. {PASTE}"),
    ("ppt/", f"This is a PowerPoint presentation. {PASTE}"),
    ("Index/", f"This is a Numbers or Pages document. {SAVE}"),
    ("content.xml", f"This is an OpenDocument file. {SAVE}"),
    ("xl/workbook.bin", f"This is a binary workbook (.xlsb). {SAVE}"),
)


def refuse_known_file(data: bytes) -> None:
    for start, message in _STARTS:
        if re.match(start, data, re.DOTALL):
            raise Refusal(message)


def refuse_other_zip(names: list[str]) -> None:
    for start, message in _MEMBERS:
        if any(name.startswith(start) for name in names):
            raise Refusal(message)
    if not any(name.startswith("xl/") for name in names):
        raise Refusal("This is a zip archive. Unpack it and choose the deck inside.")


def refuse_known_text(text: str) -> None:
    start = text[:4000].lstrip()
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", start)) > 2 + len(start) / 50:
        raise Refusal("This is not text or an Excel workbook, so it cannot be read as a deck.")
    if re.match(r"(?i)<(?:\?xml|!doctype|!--|html|svg|[\w:-]+(?: [^<>]*)?>\s*\n\s*<)", start):
        raise Refusal(f"This is a web page or an XML file. {PASTE}")
    if start.startswith("version https://git-lfs"):
        raise Refusal("This is only a Git LFS pointer to a file. Download the file itself.")
