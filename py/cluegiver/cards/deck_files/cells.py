"""What a cell holds: a word, a list of words, or something else."""

import re
from collections.abc import Sequence

from cluegiver.cards.deck_files.table import ITEM, share

_STRONG = (ITEM, "\n", "|", ";", ",", "،", "؛", "，", "、", "•", "·", "\t")
# These also occur inside words, so it takes two to make a list.
_WEAK = (" - ", " – ", " / ", "/", "-", "–", ":", "  ")
_BRACKETS = ("[]", "{}", "()")
_QUOTES = ('""', "''", "“”", "„“", "„”", "‘’", "«»", "``")

MARKER = re.compile(r"(?:\(?\d{1,6}(?:[.)](?!\d)|\s?[-–:]\s)|[-–—•·▪◦●○\uf0b7❌🚫✗]|[*+](?=\s))\s*")
_DATA = re.compile(
    r"[-+#$€£]?\d[\d\s.,:/%TZ+€-]*|\d[\d.,]*E[-+]\d+|(?i:true|false|null)|#[0-9a-fA-F]{3,8}"
    r"|(?=[^\d]*\d)[\w-]{16,}|\S*(?:://|\w@\w+\.\w)\S*|\S*\.(?:png|jpe?g|svg|gif|webp|mp3)"
)
_CODE = re.compile(r"[{}\[\]=\\;]|\w\(|[a-z]\.[a-z]{2}|^[./#$@]|\*\*?/|__|::|--")


def is_data(text: str) -> bool:
    """Whether it is a number, a date, an address, a file's name or the like."""
    return bool(_DATA.fullmatch(text[:200]))


def is_code(text: str) -> bool:
    return bool(_CODE.search(text[:200]))


def is_sentence(text: str) -> bool:
    spaces = text.count(" ")
    return spaces > 4 or (spaces > 2 and text.endswith((".", "?", "!"))) or len(text) > 60


def separator(cells: Sequence[str]) -> str | None:
    """What parts the words in a column of lists, or None if it holds no lists."""
    cells = [cell[:1000] for cell in cells]
    shares = {mark: share(mark in cell for cell in cells) for mark in _STRONG}
    best = max(shares, key=shares.__getitem__)
    if shares[best] >= 0.5 or (shares[best] and share(map(_is_bracketed, cells)) > 0.5):
        return best
    for mark in _WEAK:
        if share(cell.count(mark) > 1 and not is_data(cell) for cell in cells) > 0.5:
            return mark
    return None


def is_list(cell: str) -> bool:
    return any(mark in cell for mark in _STRONG)


def split(cell: str, mark: str) -> list[str]:
    if cell.startswith(ITEM):
        items = cell[1:].split(ITEM)
        if len(items) > 1 or items[0].count(",") < 2:
            return items
        cell, mark = items[0], ","
    cell = cell.rstrip(",;")
    if _is_bracketed(cell):
        cell = cell[1:-1]
    elif cell.count(cell[:1]) == 2:
        cell = unwrapped(cell)
    if mark not in cell:
        mark = next((other for other in _STRONG if other in cell), mark)
    if cell.endswith(".") and cell.count(".") == 1:
        cell = cell[:-1]
    items = [item.strip() for item in cell.split(mark)]
    if len(items) < 100 and any(char in cell for char in "\"'("):
        items = _rejoined(items, mark)
    if mark in "\n,;" and all(MARKER.match(item) for item in items[:20] if item):
        items = [unmarked(item) for item in items]
    if mark == "\n":
        items = [part for item in items for part in item.rstrip(",;").split(", ")]
    return [unwrapped(item) for item in items]


def unmarked(text: str) -> str:
    """Without its bullet or number."""
    marker = MARKER.match(text)
    return text[marker.end() :] if marker else text


def unwrapped(text: str) -> str:
    """Without the quotes or Markdown's stars around it."""
    if len(text) < 3 or text[0].isalnum():
        return text
    if text.startswith("**") and text.endswith("**"):
        return text[2:-2].strip()
    if text[0] + text[-1] in _QUOTES and text[-1] not in text[1:-1].replace("\\" + text[-1], ""):
        return text[1:-1].replace("\\" + text[-1], text[-1])
    return text


def _is_bracketed(cell: str) -> bool:
    return cell[:1] + cell[-1:] in _BRACKETS and cell[-1] not in cell[:-1]


def _rejoined(items: list[str], mark: str) -> list[str]:
    """Undo the cuts that fell inside quotes or round brackets."""
    whole: list[str] = []
    start = 0
    while start < len(items):
        item, end = items[start], start
        closer = item[0] if item[:1] in ('"', "'") and item.count(item[0]) == 1 else ""
        if closer := closer or ")" * (item.count("(") > item.count(")")):
            later = range(start + 1, len(items))
            end = next((index for index in later if items[index].endswith(closer)), start)
        whole.append((", " if mark == "," else mark).join(items[start : end + 1]))
        start = end + 1
    return whole


def style(text: str) -> str:
    """Guess words often stand out by their capitals."""
    if is_list(text):
        return "list"
    return "upper" if text.isupper() else "title" if text[:1].isupper() else "lower"


def contrast(heads: Sequence[str], others: Sequence[str]) -> float:
    """How differently two sets of cells are written, from 0 to 1."""
    if not heads or not others:
        return 0.0
    ours, theirs = list(map(style, heads)), list(map(style, others))
    upper, lower, lists = (
        ours.count(kind) / len(ours) - theirs.count(kind) / len(theirs)
        for kind in ("upper", "lower", "list")
    )
    return max(upper, -lower if lists <= 0 else 0, -lists, 0)
