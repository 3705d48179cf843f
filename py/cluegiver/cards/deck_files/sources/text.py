"""Tells the layouts of plain text apart, and reads those with a card on each line."""

import re
from collections.abc import Iterator
from itertools import islice

from cluegiver.cards.deck_files.cells import (
    SPLIT_AT_SPACES,
    bullet_of,
    is_phrase,
    unquoted,
    without_bullet,
)
from cluegiver.cards.deck_files.model import MAX_CARD_LINES
from cluegiver.cards.deck_files.shares import MAJORITY, commonest, many, most, share
from cluegiver.cards.deck_files.sources import delimited, outlines, rewriting
from cluegiver.cards.deck_files.sources.separators import DELIMITERS, split_pair, usual_separator
from cluegiver.cards.deck_files.table import COLON, Row, Table, trimmed
from cluegiver.cards.headword import is_list_of_forms
from cluegiver.text import _

# What may stand between a card's words, and how many words it takes to tell. Spaces and hyphens
# also occur within entries.
_WORD_SEPARATORS = {"  ": 2, " / ": 2, "/": 3, "#": 3, "*": 3, "~": 3, "_": 3, " ": 4, "-": 4}


def read_text(table: Table, lines: list[str]) -> Table:
    """Gives the table the shape and the stream that suit the lines, and returns it."""
    first = "".join(lines[:1]).lstrip('"')
    if first.startswith("sep=") and first[4:]:  # As Excel lets a file say.
        table.stream = delimited.read_rows(table, ["", *lines[1:]], first[4], is_exact=False)
        return table
    for step in rewriting.STEPS:
        lines = step(lines, _sample(lines))
    sample = _sample(lines)
    if labels := outlines.record_labels(sample):
        table.shape, table.column_names = "records", labels
        table.stream = outlines.read_records(table, lines)
    elif (separator := _line_separator(sample)) in DELIMITERS:
        if separator == "|":  # A table that is drawn with bars has rules too.
            lines = [line for line in lines if not is_horizontal_rule(line)]
        table.delimiter = separator
        table.stream = delimited.read_rows(table, lines, separator, is_exact=False)
    elif separator:
        table.shape, table.stream = "lines", _split_lines(table, lines, separator)
    else:
        table.shape, table.stream = "stack", outlines.read_stack(table, lines, sample)
    return table


def _line_separator(sample: list[str]) -> str:
    """What divides a line into cells, if anything. The commas of `go, went, gone` do not."""
    texts = [without_bullet(line.strip()) for line in sample]
    if most(map(is_list_of_forms, texts)):
        return ""
    return usual_separator(sample) or _word_separator(texts)


def _sample(lines: list[str]) -> list[str]:
    """The first lines that are not blank. Never empty."""
    return [line[:2000].rstrip() or "-" for line in islice(filter(str.strip, lines), 300)] or ["-"]


def is_horizontal_rule(line: str) -> bool:
    return "-" in line and not line.strip("|:+= \t-")


def _split_lines(table: Table, lines: list[str], separator: str) -> Iterator[Row]:
    sample = _sample(lines)
    has_bullets = many(bullet_of(line.strip()) for line in sample)
    is_single = most(line.count(separator) == 1 for line in sample)
    if separator in (" ", "-"):
        table.doubts.append(_(SPLIT_AT_SPACES))
    for number, line in enumerate(map(str.strip, lines), 1):
        text = without_bullet(line) if has_bullets else line
        if is_horizontal_rule(line):
            cells = []
        elif separator in _WORD_SEPARATORS:
            cells = [unquoted(word).replace("_", " ") for word in _words(text, separator)]
        else:
            cells = split_pair(text, separator, is_single=is_single)
        row = Row(number, trimmed(cells), COLON if line.endswith(":") else "")
        if len(row.cells) == 2 and ": " in row.cells[0]:
            table.doubt_card(row)
        yield row


def _words(line: str, sign: str) -> list[str]:
    if sign == " ":
        return re.findall(r'"[^"]{1,100}"|[^ ]+', line[:2000])
    return list(filter(None, line[:2000].split(sign)))


def _word_separator(sample: list[str]) -> str:
    """What stands between the words, if the lines have about as many and no punctuation."""
    if many(line.endswith(tuple(".!?。")) or re.search("[,.] |[{}=;]", line) for line in sample):
        return ""
    for sign, least in _WORD_SEPARATORS.items():
        sizes = [len(_words(line, sign)) for line in sample]
        size, agreement = commonest(sizes, 0)
        is_uniform = agreement == 1 and len(sample) > 4 and size > 2
        # A phrase on a card adds a word or two.
        are_near = size >= least and share(0 <= each - size <= 2 for each in sizes) > MAJORITY
        are_phrases = sign == " " and many(map(is_phrase, sample))
        if (is_uniform or are_near) and size <= MAX_CARD_LINES and not are_phrases:
            return sign
    return ""
