"""Text in which a card takes several lines, or which is a plain list."""

import re
from collections import Counter
from itertools import pairwise

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import ITEM, MARKER, listed, unmarked, unwrapped
from cluegiver.cards.deck_files.model import MAX_HEIGHT, Note, cap
from cluegiver.cards.deck_files.table import Row, Stream, Table, line, share, usual
from cluegiver.text import _

_LABEL = re.compile(r"[\s*#-]{0,12}(?:\d{1,6}[.)][ *]{1,4})?([^\W\d][\w ’']{0,30})\**[:=]\**(.*)")
CAPTION = re.compile(r"[\s#*]*([^\W\d]{3,12}) #?\d{1,6}(?:\W*$|(?:[:.)]| [-–]) +)")
_COUNT = re.compile(r"^(\s*\(?(\d{1,6}))\s?[-–:]\s")
# Numbering that could be part of a word, the lines that show that it is not, and a bullet for it.
_NUMBERINGS = (
    (r"\d+\.\d+\.?\s", (r"1\.1\.?\s", r"1\.2\.?\s"), "▹"),
    (r"\(?[ivx]+[.)]\s", (r"\(?i[.)]\s", r"\(?ii[.)]\s"), "▫"),
    (r"\(?[a-zçа-яα-ω][.)]\s", (r"\(?[aаα][.)]\s", r"\(?[bбβ][.)]\s"), "▸"),
    (r"\(?(?:[A-ZА-Я]|[IVXL]+)[.)]\s", (r"\(?[AIА][.)]\s", r"\(?(?:B|II|Б)[.)]\s"), "►"),
    (r"o\s", (r"o(?:\t|  )|[•·\uf0b7]|1\.", r"o\s"), "◦"),
    (r"[Øüv]\t", (r"[Øü]\t",), "➢"),
    (r"§\s", (r"§\s\D",), "▪"),
    (r"\d+ (?=[^\W\d])", tuple(rf"{n} [^\W\d]" for n in range(1, 6)), "▻"),
)


def with_bullets(lines: list[str], start: list[str]) -> list[str]:
    """Turn `a.` or `7:` into a plain marker where it counts, unlike `E. coli` or `1066:`."""
    for numbering, witnesses, bullet in _NUMBERINGS:
        if all(any(re.match(rf"\s*(?:{each})", text) for text in start) for each in witnesses):
            match = re.compile(rf"(\s*){numbering}(.*)").match
            lines = [f"{m[1]}{bullet} {m[2]}" if (m := match(text)) else text for text in lines]
    counted = [int(found[2]) for text in start if (found := _COUNT.match(text))]
    counts = share(b in (1, a + 1) for a, b in pairwise([0, *counted])) >= 0.5 and counted[0] < 1000
    return [_COUNT.sub(r"\1. ", text) for text in lines] if counts else lines


def stack(lines: list[str], start: list[str]) -> Stream:
    """A row for each line, which keeps its indent and bullet as its look."""
    cap(_fewest_cards(lines))
    caption, alike = usual((found[1] for text in start if (found := CAPTION.match(text))), "")
    count = sum(caption in text for text in start)
    has_captions = names.word_rank(caption) == 1 and alike > 0.8 and 1 < count < 0.4 * len(start)
    # One sign alone is part of its word, as in `-5` or `#MeToo`.
    has_signs = sum(bool(re.match(r"\s*[-#\d]", text)) for text in start) > 1
    heads = Counter(text.partition(":")[0].strip(" \t*-#") for text in start if ":" in text)
    labels = {text for text, count in heads.items() if count > 1 and names.says_forbidden(text)}
    gap = 0
    for number, whole in enumerate(lines, 1):
        text, look = whole.strip(), ""
        if has_captions and (found := CAPTION.match(text)) and found[1] == caption:
            text, gap = text[found.end() :], gap + 1
            yield Note(line(number), _("“{text}” was left off the card.", text=found[0].strip()))
        if not text.isalpha() and (has_signs or not re.match(r"[-#]?\d|[-#]\w", text)):
            text, look = _undressed(text, labels)
        if text:
            indent = len(whole) - len(whole.lstrip())
            # A stray space before a word is no indent.
            yield Row(line(number), [text], gap, " " * indent * (whole[:indent] != " ") + look)
        gap = 0 if text else gap + (look != "label")


def _fewest_cards(lines: list[str]) -> float:
    """Lines take long to read, so count by the pattern that repeats at both their ends."""
    firsts = "".join(text[:1] or "\n" for text in lines[40:340] + lines[-340:-40])
    shape = re.sub(r"\d", "1", re.sub(r"[^\W\d]", "a", firsts))
    ends = shape[:300], shape[300:]
    size = next((n for n in range(1, 30) if all(end[n:] == end[:-n] for end in ends)), 0)
    return (len(lines) - 3) / size if size > 3 else (len(lines) - lines.count("")) / MAX_HEIGHT


def _undressed(text: str, labels: set[str]) -> tuple[str, str]:
    """A line's words, and the marks around them. A rule or a label has no words."""
    look, text = "#" * text.startswith("#"), text.lstrip("# ")
    if (marker := MARKER.match(text)) and marker.end() < len(text):
        text, look = text[marker.end() :], look + re.sub(r"[\d\s]|\[.\]", "", marker[0])
    look += ":" * (text.startswith("**") or text.endswith(":"))
    label, colon, rest = text.strip("*").partition(":")
    if (colon and label.strip("*") in labels) or re.fullmatch("(?i)(taboo|forbidden) words", label):
        return rest.strip("* "), "" if rest.strip("* ") else "label"
    return unwrapped(text.rstrip(":,;")).rstrip(":") if text.strip("-=*_#~—–` ") else "", look


def labelled(lines: list[str], start: list[str]) -> Table | None:
    """Records like `Word: kite` and `Forbidden: wind, string`, which simple YAML also is."""
    found = [match[1].strip() for text in start if (match := _LABEL.match(text))]
    labels = [label for label, count in Counter(found).items() if count > max(1, len(found) / 20)]
    if len(found) == 2 and names.word_rank(found[0]) and names.says_forbidden(found[1]):
        labels = found
    if len(labels) < 2 or sum(map(found.count, labels)) < max(0.7 * len(found), len(start) / 15):
        return None
    return Table(_records(lines, labels), "records", labels)


def _records(lines: list[str], labels: list[str]) -> Stream:
    fields: list[str] = []  # Of the last row, which is filled in after it has been handed over.
    column = 0
    for number, text in enumerate(map(str.strip, lines), 1):
        if (match := _LABEL.match(text)) and match[1].strip() in labels:
            column = labels.index(match[1].strip())
            if not fields or not column:
                yield Row(line(number), fields := [""] * len(labels))
            fields[column] = f"{fields[column][:2000]}\n{unwrapped(match[2].strip())}".strip()
        elif text.strip("-=*_ "):
            if fields and not match and text[0] != "#" and fields[column][:1] in ("", ITEM):
                fields[column] = fields[column][:2000] + listed([unwrapped(unmarked(text))])
            else:
                yield Row(line(number), [text]).skipped()
