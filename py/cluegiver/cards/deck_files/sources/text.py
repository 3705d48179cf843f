"""Tells the layouts of plain text apart, and reads those with a card on each line."""

import re
from collections.abc import Callable, Iterable
from itertools import chain, islice

from cluegiver.cards.deck_files import cells
from cluegiver.cards.deck_files.cells import bullet_of, unquoted, without_bullet
from cluegiver.cards.deck_files.model import MAX_CARD_LINES
from cluegiver.cards.deck_files.shares import MAJORITY, commonest, many, most, share
from cluegiver.cards.deck_files.sources import delimited, outlines, rewriting
from cluegiver.cards.deck_files.sources.separators import DELIMITERS, split_pair, usual_separator
from cluegiver.cards.deck_files.table import COLON, Row, Stream, Table, line_place, trimmed
from cluegiver.cards.headword import lists_forms
from cluegiver.text import _

# What may stand between a card's words, and how many words it takes to tell. Spaces and hyphens
# also occur within entries.
_GAPS = {"  ": 2, " / ": 2, "/": 3, "#": 3, "*": 3, "~": 3, "_": 3, " ": 4, "-": 4}


def read_text(lines: list[str]) -> Table:
    first = "".join(lines[:1]).lstrip('"')
    if first.startswith("sep=") and first[4:]:  # As Excel lets a file say.
        return _delimited(["", *lines[1:]], first[4])
    for step in rewriting.STEPS:
        lines = step(lines, _sample(lines) or ["-"])
    if not (sample := _sample(lines)):
        return Table((), "stack")
    if records := outlines.labelled_records(lines, sample):
        return records
    if most(lists_forms(without_bullet(line.strip())) for line in sample):
        return Table(outlines.stack(lines, sample), "stack")
    separator = usual_separator(sample)
    if separator in DELIMITERS:
        if not any(separator in line.strip(separator) or '"' in line for line in lines):
            # A spreadsheet saved one cell on each row, and the empty cells before it indent it.
            return read_text([line.rstrip(separator).replace(separator, "  ") for line in lines])
        return _delimited(lines, separator)
    if separator:
        is_single = most(line.count(separator) == 1 for line in sample)
        rows = _rows(lines, lambda line: split_pair(line, separator, is_single=is_single))
        return Table(rows, "lines")
    return _spaced_words(lines, sample) or Table(outlines.stack(lines, sample), "stack")


def _sample(lines: list[str]) -> list[str]:
    return [line.rstrip()[:2000].rstrip() or "-" for line in islice(filter(str.strip, lines), 300)]


def _delimited(lines: list[str], delimiter: str) -> Table:
    if delimiter == "|":  # A table that is drawn with bars has rules too.
        lines = [line for line in lines if not is_rule(line)]
    table = Table(delimited.rows(lines, delimiter), "grid")
    table.delimiter = delimiter
    return table


def is_rule(line: str) -> bool:
    return "-" in line and not line.strip("|:+= \t-")


def _rows(lines: list[str], split: Callable[[str], Iterable[str]]) -> Stream:
    gap, has_bullets = 0, many(bullet_of(line.strip()) for line in _sample(lines))
    for number, line in enumerate(map(str.strip, lines), 1):
        text = without_bullet(line) if has_bullets else line
        if text and not is_rule(line) and (found := trimmed(split(text))):
            row = Row(line_place(number), found, gap, COLON if line.endswith(":") else "")
            yield row
            if len(found) == 2 and ": " in found[0]:
                yield row.odd_doubt()
        gap = 0 if line else gap + 1


def _spaced_words(lines: list[str], sample: list[str]) -> Table | None:
    """Lines that have as many words, with no punctuation but spaces or a sign between them."""
    sample = [without_bullet(line.strip()) for line in sample]
    if many(map(_has_punctuation, sample)):
        return None
    gap = next((gap for gap in _GAPS if _separates_words(gap, sample)), None)
    if not gap:
        return None

    def split(line: str) -> Iterable[str]:
        words = re.findall(r'"[^"]{1,100}"|[^ ]+', line[:2000]) if gap == " " else _split(line, gap)
        return (unquoted(word).replace("_", " ") for word in words)

    doubts = [_(cells.SPLIT_AT_SPACES)] if gap in (" ", "-") else []
    return Table(chain(doubts, _rows(lines, split)), "lines")


def _has_punctuation(line: str) -> bool:
    return line.endswith(tuple(".!?。")) or any(sign in line for sign in (", ", ". ", *"{}=;"))


def _split(line: str, gap: str) -> list[str]:
    return [word for word in line[:2000].split(gap) if word or not gap.isspace()]


def _separates_words(gap: str, sample: list[str]) -> bool:
    sizes = [len(_split(line, gap)) for line in sample]
    size, agreement = commonest(sizes, 0)
    is_uniform = agreement == 1 and len(sample) > 4
    least = min(_GAPS[gap], 3) if is_uniform else _GAPS[gap]
    # A phrase on a card adds a word or two.
    are_near = share(0 <= each - size <= 2 for each in sizes) > MAJORITY
    are_phrases = gap == " " and many(map(cells.is_phrase, sample))
    return least <= size <= MAX_CARD_LINES and are_near and not are_phrases
