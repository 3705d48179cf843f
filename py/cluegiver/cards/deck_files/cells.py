"""What a cell holds: a word, a list of words, or something else."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from cluegiver.cards.deck_files.table import share
from cluegiver.text import N_

CUT_UP = N_("Only spaces or hyphens part the words, so a phrase may be cut up. Use commas instead.")
ITEM = "\x1f"  # Starts each item of a cell that the source itself gave as a list.
_STRONG = (ITEM, "\n", "|", ";", ",", "،", "؛", "，", "；", "、", "•", "·", "\t")
# These also occur inside words, so it takes two to make a list.
_WEAK = (" - ", " – ", " / ", "/", "-", "–", ":", "  ")
_QUOTES = ('""', "''", "“”", "„“", "„”", "‘’", "«»", "``")
_CLOSERS = {'"': '"', "'": "'", "“": "”", "[": "]", "{": "}"}
_LIST = re.compile(f"[{''.join(_STRONG)}](?!(?<=\\d,)\\d)")
_ONE_NUMBER = re.compile(r"[^,]*\d(?:,\d+|(?:,\d\d)*(?:,\d{3})+)(?!\d)[^,]*")
_DATA = re.compile(
    r"[-+#$€£]?\d[\d\s.,:/%TZ+€-]*|\d[\d.,]*E[-+]\d+|(?i:true|false|null)|#[0-9a-fA-F]{3,8}"
    r"|(?=[^\d]*\d)[\w-]{16,}|\S*(?:://|\w@\w+\.\w)\S*|\S*\.(?:png|jpe?g|svg|gif|webp|mp3)"
)
PHRASE = re.compile(r"(?i)(?:^| )(?:the|of|to|an?|[io]n|and|my|de|l[ae]|el|d[ei][er]|das) |['’]s ")
# Word's bullets are private characters of its symbol fonts.
MARKER = re.compile(
    r"(?:\(?\d{1,6}(?:[.)](?!\d)|[、．）])|[-*] \[[ x]\]|[*+](?=\s)"
    r"|[-–—•·‣⁃・■-◿☐➔-➾❖✓✔\uf020-\uf0ff❌🚫✗])\s*"
)


def listed(items: Iterable[str]) -> str:
    return "".join([ITEM + item.replace(ITEM, " ") for item in items])


def is_list(text: str) -> bool:
    return bool(_LIST.search(text))


def is_data(text: str) -> bool:
    """Whether it is a number, a date, an address, a file's name or the like."""
    return bool(_DATA.fullmatch(text[:200]))


def are_years(texts: Sequence[str]) -> bool:
    """Ids count up by one, and years do not."""
    years = [int(text) for text in texts if re.fullmatch(r"[1-9]\d\d|1\d{3}|20\d\d", text)]
    are_ids = share(abs(b - a) <= 1 for a, b in pairwise(years)) > 0.5
    return len(years) > max(2, 0.8 * len(texts)) and max(years) > 1400 and not are_ids


def is_sentence(text: str) -> bool:
    spaces = text.count(" ")
    return spaces > 4 or (spaces > 2 and text.endswith((".", "?", "!"))) or len(text) > 60


def separator(cells: Sequence[str]) -> str | None:
    """What parts the words in a column of lists, or None if it holds no lists."""
    cells = [cell[:1000] for cell in cells]
    best = max(_STRONG, key=lambda mark: sum(mark in cell for cell in cells))
    if share(best in cell or _is_bracketed(cell) for cell in cells) >= 0.5:
        return best
    words = [cell * (not is_data(cell)) for cell in cells]
    return next((mark for mark in _WEAK if share(w.count(mark) > 1 for w in words) > 0.5), None)


def at_commas(text: str) -> list[str]:
    """Cut a list at its commas, but not at those of a number such as 1,000."""
    digits = r"\d" if ", " in text or _ONE_NUMBER.fullmatch(text[:200]) else r"000\b"
    return re.split(rf",(?!(?<=\d,){digits})", text)


def split(cell: str, mark: str) -> list[str]:
    if cell.startswith(ITEM):
        if cell.count(ITEM) > 1 or cell.count(",") < 2:
            return cell[1:].split(ITEM)
        cell, mark = cell[1:], ","
    cell = cell.rstrip(",;")
    if _is_bracketed(cell):
        cell = cell[1:-1]
    elif cell.count(cell[:1]) == 2:
        cell = unwrapped(cell)
    if mark not in cell:
        mark = next((other for other in _STRONG if other in cell), mark)
    cell = cell.removesuffix(".") if cell.count(".") == 1 else cell
    items = [item.strip() for item in (at_commas(cell) if mark == "," else cell.split(mark))]
    if any(char in cell for char in "\"'(“"):
        items = rejoined(items, ", " if mark == "," else mark)
    if mark in "\n,;" and all(MARKER.match(item) for item in items[:20] if item):
        items = list(map(unmarked, items))
    if mark == "\n":
        items = [part for item in items for part in item.rstrip(",;").split(", ")]
    return list(map(unwrapped, items))


def rejoined(items: list[str], glue: str) -> list[str]:
    """Undo the cuts that fell inside quotes or brackets."""
    for start, item in enumerate(items if len(items) < 100 else ()):
        opened = _CLOSERS.get(item[:1], "")
        closer = opened * (opened not in item[1:]) or ")" * (item.count("(") > item.count(")"))
        ends = (end for end in range(start + 1, len(items)) if items[end].endswith(closer))
        if closer and (end := next(ends, 0)):
            items[start : end + 1] = [glue.join(items[start : end + 1])]
    return items


def _is_bracketed(cell: str) -> bool:
    return cell[:1] + cell[-1:] in ("[]", "{}", "()") and cell[-1] not in cell[:-1]


def unmarked(text: str) -> str:
    """Without its bullet or number."""
    return text[marker.end() :] if (marker := MARKER.match(text)) else text


def unwrapped(text: str) -> str:
    """Without the quotes or Markdown's stars around it."""
    if len(text) < 3 or text[0].isalnum():
        return text
    if text.startswith("**") and text.endswith("**"):
        return text[2:-2].strip()
    if text[0] + text[-1] in _QUOTES and text[-1] not in text[1:-1].replace("\\" + text[-1], ""):
        return text[1:-1].replace("\\" + text[-1], text[-1])
    return text
