"""Reads text in which a card takes several lines, or which is a plain list."""

import re
from collections import Counter
from collections.abc import Iterator

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import (
    ITEM_START,
    as_list_cell,
    bullet_of,
    unquoted,
    without_bullet,
)
from cluegiver.cards.deck_files.model import MAX_CARD_LINES
from cluegiver.cards.deck_files.shares import HALF, MAJORITY
from cluegiver.cards.deck_files.table import COLON, HEADING, Row, Table
from cluegiver.text import _

CAPTION = r"[\s#]*([^\W\d]{3,12}) #?\d{1,6}(?:\W*$|(?:[:.)]| [-–]) +)"  # Such as `Card 7`.
# A label and its text. `Card 7:` and `Card 8:` are one label.
_FIELD = r"[\s*#•-]{0,12}(?:\d{1,6}[.)] {1,4})?([^\W\d][\w ’']{0,30}?) ?\d{0,6} ?[:=](.*)"
_RULE_SIGNS = "-=*_#~—–` "


def read_stack(table: Table, lines: list[str], sample: list[str]) -> Iterator[Row]:
    """A row for each line, with its indent and bullet as its style."""
    has_captions = _has_captions(sample)
    # One sign alone is part of its word, as in `-5` or `#MeToo`.
    has_signs = sum(line.lstrip()[0] in "-#0123456789" for line in sample) > 1
    leads = Counter(line.partition(":")[0].strip(" \t*-#•") for line in sample if ":" in line)
    labels = {lead for lead, count in leads.items() if count > 1 and names.says_forbidden(lead)}
    for number, line in enumerate(lines, 1):
        text, style = line.strip(), ""
        if has_captions and (caption := _caption(text)):
            text, blank = text.removeprefix(caption), Row(number, [])
            table.note(blank, _("“{text}” was left off the card.", text=caption.strip()))
            yield blank
        if text and not text.isalpha() and (has_signs or not re.match(r"\d|[-#]\w", text)):
            text, style = _text_and_style(text)
            label, _colon, rest = text.partition(":")
            if label in labels and not (text := rest.strip()):
                continue  # A label on a line of its own leaves no gap.
        indent = line.removesuffix(line.lstrip())  # One stray space is no indent.
        yield Row(number, [text] if text else [], style if indent == " " else indent + style)


def _caption(line: str) -> str:
    """The `Card 7` that it starts with, if any."""
    found = re.match(CAPTION, line)
    return found[0] if found and names.guess_word_rank(found[1]) == 1 else ""


def _has_captions(sample: list[str]) -> bool:
    numbered = (line for line in sample if any(map(str.isdigit, line[:24])))
    return 1 < sum(bool(_caption(line)) for line in numbered) <= HALF * len(sample)


def _text_and_style(line: str) -> tuple[str, str]:
    """A line's words, and the marks around them. A rule has no words."""
    text = line.lstrip("# ")
    bullet = bullet_of(text)
    style = bullet.partition("[")[0].strip("(0123456789 \t")
    if line[0] == "#":
        style += HEADING
    elif text.endswith(":"):
        style += COLON
    words = unquoted(text.removeprefix(bullet).rstrip(":,;")).rstrip(":").strip()
    return words if words.strip(_RULE_SIGNS) else "", style


def record_labels(sample: list[str]) -> list[str]:
    """The labels, if the text is records like `Word: kite` and `Forbidden: wind, string`."""
    matches = (re.match(_FIELD, line) for line in sample if ":" in line or "=" in line)
    found = [match[1] for match in matches if match]
    labels = [label for label, count in Counter(found).items() if count > max(1, len(found) / 20)]
    if len(found) == 2 and names.guess_word_rank(found[0]) and names.says_forbidden(found[1]):
        labels = found
    least = max(MAJORITY * len(found), len(sample) / (MAX_CARD_LINES + 1))
    return labels if len(labels) > 1 and sum(map(found.count, labels)) >= least else []


def read_records(table: Table, lines: list[str]) -> Iterator[Row]:
    """A row for each record, with the table's names as the labels. Simple YAML is read so too."""
    fields: list[str] = []  # Of the last row, which is filled in after it has been yielded.
    labels, column = table.column_names, 0
    for number, text in enumerate(map(str.strip, lines), 1):
        if not text.strip(_RULE_SIGNS):
            continue
        match = re.match(_FIELD, text)
        if match and match[1] in labels:
            column = labels.index(match[1])
            if not fields or not column:
                yield Row(number, fields := [""] * len(labels))
            fields[column] = f"{fields[column][:2000]}\n{unquoted(match[2].strip())}".strip()
        elif fields and not match and text[0] != "#" and fields[column][:1] in ("", ITEM_START):
            fields[column] = fields[column][:2000] + as_list_cell([unquoted(without_bullet(text))])
        else:
            table.note_skipped(Row(number, [text]))
