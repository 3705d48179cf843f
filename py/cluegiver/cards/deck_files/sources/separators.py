"""Finds the sign that separates a line's guess word from the rest, and splits the line at it."""

import re

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_word_with_grammar, unquoted, without_bullet
from cluegiver.cards.deck_files.shares import NEARLY_ALL, commonest, nearly_all, share

DELIMITERS = tuple("\t;|,،，؛、；•")
# Two signs or more in a row, such as Quizlet lets people choose.
OWN_SEPARATOR = r"[/\\|#*~@%$^+<>=_;:]{2,8}|-{3,8}"
_COLON = r"(?<!\d):|:(?!\d)"
_LIST_BRACKET = r" ?[(\[{](?=[^()\[\]{}]{0,80}?[,;|])"
# A colon, a dash, an arrow, or a bracket that opens a list.
_PAIR = f"::|{_COLON}|" + r"：| [-–—]{1,2} |(?<=\w)[-–] |—|[-=]>|→|=|" + _LIST_BRACKET
_ANY = f"[{''.join(DELIMITERS)}]|{_PAIR}"
# Signs that count only if nearly every line has them in this way, and what such a line must hold.
_UNUSUAL = (
    (rf"\w[\w '’.,!?()-]{{0,60}}?({OWN_SEPARATOR}) ?[\w(¿¡]", "/\\|#*~@%$^+<>=_;-"),
    (r"\w[\w '’.-]{0,60}?(?<!-)([~#>»@])(?! ?\w+\.\w)(?= ?\w[^~#>»@]*$)", "~#>»@"),
    # A glossary's word with its forms, as in `go, went, gone - gehen`.
    (r'\w[^\t;|:"]{0,60}?( [-–=] )[^\t;|,]*$', "–="),
)
_QUOTED = r'(?<![^\s,;|\[])"(?:[^"]|""){0,2000}+"'
_ONE_QUOTED_CELL = r'"((?:[^"]|""){1,2000}+)"[,;]*'
_MIN_SEPARATED = 0.55  # Of the lines. With half, a word and its list may alternate.


def first_separator(line: str) -> str:
    """What ends the line's first word. Tabs also indent, and follow the bullets of Word."""
    text = without_bullet(line[:2000].lstrip().rstrip(" ")).rstrip(":")
    if "\t" in text.strip():
        return "\t"
    if "," in text and is_word_with_grammar(entry := re.split(" [–=] | - (?!–)|: ", text)[0]):
        text = text.removeprefix(entry)
    after_word = next((char for char in text if not char.isalnum() and char != " "), "")
    if not after_word or after_word in DELIMITERS:  # These need no pattern.
        return after_word
    found = re.search(_ANY, text)
    return found[0] if found else ""


def usual_separator(sample: list[str]) -> str:
    """What most often ends the first word of a line. Empty if most lines have no such thing."""
    if len(sample) > 1 and (unusual := _unusual_separator(sample)):
        return unusual
    text = "\n".join(sample)
    if '"' in text:
        cells = (re.fullmatch(_ONE_QUOTED_CELL, line) for line in sample)
        if share(cell and len(re.findall(_ANY, cell[1])) > 1 for cell in cells) >= NEARLY_ALL:
            return ","  # A spreadsheet took whole lines for cells, and saved each inside quotes.
        text = re.sub(_QUOTED, "q", text)
    found = list(map(first_separator, text.split("\n")))
    is_header = names.says_guess_word(sample[0]) and names.says_forbidden(sample[0])
    if found[0] in DELIMITERS and is_header:
        return found[0]  # However many bare words follow.
    # Titles come first, and must not outvote a short deck.
    body = found[min(next((n for n, each in enumerate(found) if each), 0), 3) :]
    alternates = len(body) > 2 and all(body[::2]) and not any(body[1::2])
    if share(body) <= _MIN_SEPARATED or alternates:
        return ""
    if len(body) < 2 < len(found) and len(re.findall(_ANY, sample[-1])) < 2:
        return ""  # The last word of a list has a comma or a colon in it.
    return commonest(filter(None, reversed(found)), "")[0]


def _unusual_separator(sample: list[str]) -> str:
    for pattern, signs in _UNUSUAL:
        if nearly_all(" - " in line or any(sign in line for sign in signs) for line in sample):
            matches = (re.match(pattern, without_bullet(line)) for line in sample)
            separator, agreement = commonest((match[1] if match else "" for match in matches), "")
            # A delimiter twice is an empty cell.
            if separator.strip(";|") and agreement > NEARLY_ALL:
                return separator
    return ""


def split_pair(line: str, separator: str, *, is_single: bool) -> list[str]:
    """Splits a line like `word: a, b`, even if it is the odd one that has another sign.

    `is_single` says that most lines have the separator only once.
    """
    text = line.rstrip(",; ")
    start = text[:2000]
    sign = _COLON if separator == ":" else re.escape(separator)
    # In `Mission: Impossible: spy, film` the list starts at the last sign before a comma.
    last = rf".*({sign})" if "(" in separator else rf"[^,;|(]{{0,200}}({sign})(?:(?<= )|(?= ))"
    found = (
        (is_single and re.match(last, start))
        or re.search(f"({sign})", start)
        or re.search(f"({_PAIR}|\t)", start)
        or re.match(r"[^,;]*+(.)\D.*[,;|]", start)
    )
    if not found:
        return [unquoted(text)]
    word, rest = text[: found.start(1)], text[found.end(1) :]
    if found[1][-1] in "([{":
        rest = found[1][-1] + rest
    return [unquoted(word.strip()), rest.strip()]
