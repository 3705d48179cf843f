"""What a cell holds: a word, a list of words, a sentence or data.

Patterns in this package are kept as strings and tried after cheaper tests, so that a small deck
does not wait for patterns to compile that it never needs.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from cluegiver.cards.deck_files.names import is_tag
from cluegiver.cards.deck_files.shares import HALF, NEARLY_ALL, most, share
from cluegiver.cards.headword import is_list_of_forms
from cluegiver.cards.typed import search_key
from cluegiver.text import N_

SPLIT_AT_SPACES = N_(
    "The words were split at spaces or hyphens, so “ice cream” would be two. Use commas instead."
)
ITEM_START = "\x1f"  # Starts each item of a cell that the source itself gave as a list.
EXAMPLE_START = "\x1e"  # Starts the example that a document set in italics after a translation.
_SEPARATORS = f"{ITEM_START}\n|;,،؛，；、•·\t"
_SEPARATOR_SET = frozenset(_SEPARATORS)
# These also occur inside words, so it takes two to make a list.
_WEAK_SEPARATORS = (" - ", " – ", " / ", "/", "-", "–", ":", "  ")
_QUOTES = ('""', "''", "“”", "„“", "„”", "‘’", "«»", "``")
_CLOSERS = {'"': '"', "'": "'", "“": "”", "[": "]", "{": "}"}
_ONE_NUMBER = r"[^,]*\d(?:,\d+|(?:,\d\d)*(?:,\d{3})+)(?!\d)[^,]*"
_DATA = (
    r"[-+#$€£]?\d[\d\s.,:/%TZ+€-]*|\d[\d.,]*E[-+]\d+|#[0-9a-fA-F]{3,8}"
    r"|(?=[^\d]*\d)[\w-]{16,}|\S*(?:://|\w@\w+\.\w)\S*|\S*\.(?:png|jpe?g|svg|gif|webp|mp3)"
)
_LINKING_WORDS = frozenset(
    "the of to a an in on and my is that with de la le el der die das".split()  # noqa: SIM905
)
# Word's bullets are private characters of its symbol fonts.
_BULLET = (
    r"(?:\(?\d{1,6}(?:[.)](?!\d)|[、．）])|[-*] \[[ x]\]|[*+](?=\s)"
    r"|[-–—•·‣⁃・■-◿☐➔-➾❖✓✔\uf020-\uf0ff❌🚫✗])\s*"
)


def as_list_cell(items: Iterable[str]) -> str:
    """One cell that holds the items, whatever signs they contain."""
    return "".join([ITEM_START + item.replace(ITEM_START, " ") for item in items])


def is_list(text: str) -> bool:
    """Whether it has a separator other than the comma of a number or of a word's forms."""
    found = _SEPARATOR_SET.intersection(text[:2000])
    if found == {","}:
        return bool(re.search(r"(?<!\d),|,(?!\d)", text)) and not is_word_with_grammar(text)
    return bool(found)


def is_word_with_grammar(text: str) -> bool:
    """Whether it is one word with its grammar, as `die Bank, -en` and `refund (n, v)` are."""
    if is_list_of_forms(text):
        return True
    if text.count(",") != 1 or len(text) > 60:
        return False
    word, forms = map(str.strip, text.split(","))
    if text.endswith(")") and "(" in word:
        return all(map(is_tag, (word.rpartition("(")[2], forms)))
    article, _space, noun = word.partition(" ")
    plural = forms.removeprefix("die ")
    is_plural = article in ("der", "die", "das") and search_key(plural)[:3] == search_key(noun)[:3]
    return is_plural or bool(re.fullmatch(r"[-–¨]\D{0,6}", forms))


def is_data(text: str) -> bool:
    """Whether it is a number, a date, an address, a file's name or the like."""
    text = text[:200]
    if text.replace(" ", "").replace("-", "").isalpha():
        return text.lower() in ("true", "false", "null")
    return text.isdecimal() or bool(re.fullmatch(_DATA, text))


def are_years(texts: Sequence[str]) -> bool:
    """Whether they are years and not ids, which count up by one."""
    years = [int(text) for text in texts if len(text) in (3, 4) and text.isdecimal()]
    years = [year for year in years if 100 <= year < 2100]
    are_ids = most(abs(b - a) <= 1 for a, b in pairwise(years))
    return len(years) > max(2, NEARLY_ALL * len(texts)) and max(years) > 1400 and not are_ids


def is_sentence(text: str) -> bool:
    spaces = text.count(" ")
    return spaces > 4 or (spaces > 2 and text.endswith((".", "?", "!"))) or len(text) > 60


def is_phrase(text: str) -> bool:
    """Whether its words belong together, as in `the top of the hill`."""
    *leading, _last = text[:200].lower().split(" ")
    return any(word in _LINKING_WORDS or word.endswith(("'s", "’s")) for word in leading)


def list_separator(cells: Sequence[str]) -> str | None:
    """What separates the words in a column of lists, or None if it holds no lists."""
    cells = ["" if is_word_with_grammar(cell) else cell[:1000] for cell in cells]
    best = max(_SEPARATORS, key=lambda sign: sum(sign in cell for cell in cells))
    if share(best in cell or _is_bracketed(cell) for cell in cells) >= HALF:
        return best
    words = ["" if is_data(cell) else cell for cell in cells]
    return next((sign for sign in _WEAK_SEPARATORS if most(w.count(sign) > 1 for w in words)), None)


def split_at_commas(text: str) -> list[str]:
    """Splits at commas, but not at those of `1,000` or `die Bank, -en`."""
    if is_word_with_grammar(text):
        return [text]
    if not re.search(r"\d,\d", text):
        return text.split(",")
    digits = r"\d" if ", " in text or re.fullmatch(_ONE_NUMBER, text[:200]) else r"000\b"
    return re.split(rf",(?!(?<=\d,){digits})", text)


def split_list(cell: str, separator: str) -> list[str]:
    """The words in a cell, without their bullets and quotes."""
    if cell.startswith(ITEM_START):
        return cell[1:].split(ITEM_START)
    cell = cell.rstrip(",;")
    if _is_bracketed(cell):
        cell = cell[1:-1]
    if separator not in cell:
        separator = next((other for other in _SEPARATORS if other in cell), separator)
    if cell.count(".") == 1:
        cell = cell.removesuffix(".")
    parts = split_at_commas(cell) if separator == "," else cell.split(separator)
    items = list(map(str.strip, parts))
    if any(char in cell for char in "\"'(“"):
        items = rejoin_quoted(items, ", " if separator == "," else separator)
    if separator in "\n,;" and all(bullet_of(item) for item in items[:20] if item):
        items = list(map(without_bullet, items))
    if separator == "\n":
        items = [part for item in items for part in item.rstrip(",;").split(", ")]
    return list(map(unquoted, items))


def rejoin_quoted(items: list[str], separator: str) -> list[str]:
    """Undoes the splits that fell inside quotes or brackets."""
    if len(items) >= 100:  # No card has so many, and the search is quadratic.
        return items
    for start, item in enumerate(items):
        closer = _CLOSERS.get(item[:1], "")
        if closer in item[1:]:
            closer = ")" if item.count("(") > item.count(")") else ""
        ends = (end for end in range(start + 1, len(items)) if items[end].endswith(closer))
        if closer and (end := next(ends, 0)):
            items[start : end + 1] = [separator.join(items[start : end + 1])]
    return items


def _is_bracketed(cell: str) -> bool:
    return cell[:1] + cell[-1:] in ("[]", "{}", "()") and cell[-1] not in cell[:-1]


def bullet_of(text: str) -> str:
    """The bullet or number that it starts with, and the space after that."""
    if text[:2] in ("- ", "• ") and text[2:3].isalpha():  # The usual ones need no pattern.
        return text[:2]
    found = text and not text[0].isalpha() and re.match(_BULLET, text)
    return found[0] if found else ""


def without_bullet(text: str) -> str:
    return text.removeprefix(bullet_of(text))


def unquoted(text: str) -> str:
    if len(text) < 3 or text[0] + text[-1] not in _QUOTES:
        return text
    inside, quote = text[1:-1], text[-1]
    escaped = f"\\{quote}"
    return text if quote in inside.replace(escaped, "") else inside.replace(escaped, quote)
