"""Reads text in which a card takes several lines, or which is a plain list."""

import re
from collections import Counter

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import ITEM, bullet_of, list_cell, unquoted, without_bullet
from cluegiver.cards.deck_files.model import MAX_CARD_LINES, Note
from cluegiver.cards.deck_files.shares import HALF, MAJORITY, commonest
from cluegiver.cards.deck_files.table import COLON, HEADING, Row, Stream, Table, line_place
from cluegiver.text import _

CAPTION = r"[\s#]*([^\W\d]{3,12}) #?\d{1,6}(?:\W*$|(?:[:.)]| [-–]) +)"  # Such as `Card 7`.
_FIELD = r"[\s*#•-]{0,12}(?:\d{1,6}[.)] {1,4})?([^\W\d][\w ’']{0,30})[:=](.*)"
_LABEL = "label"  # The style of a line that only announces the forbidden words.
_RULE_SIGNS = "-=*_#~—–` "


def stack(lines: list[str], sample: list[str]) -> Stream:
    """A row for each line, with its indent and bullet as its style."""
    caption = _usual_caption(sample)
    # One sign alone is part of its word, as in `-5` or `#MeToo`.
    has_signs = sum(line.lstrip()[0] in "-#0123456789" for line in sample) > 1
    leads = Counter(line.partition(":")[0].strip(" \t*-#•") for line in sample if ":" in line)
    labels = {lead for lead, count in leads.items() if count > 1 and names.says_forbidden(lead)}
    gap = 0
    for number, line in enumerate(lines, 1):
        text, style = line.strip(), ""
        if caption and (found := re.match(CAPTION, text)) and found[1] == caption:
            text, gap = text[found.end() :], gap + 1
            note = _("“{text}” was left off the card.", text=found[0].strip())
            yield Note(line_place(number), note)
        if text and not text.isalpha() and (has_signs or not re.match(r"\d|[-#]\w", text)):
            text, style = _text_and_style(text, labels)
        if text:
            indent = line.removesuffix(line.lstrip())  # One stray space is no indent.
            yield Row(line_place(number), [text], gap, style if indent == " " else indent + style)
            gap = 0
        elif style != _LABEL:
            gap += 1


def _usual_caption(sample: list[str]) -> str:
    """The word that numbers the cards, as in `Card 7`, if there is one."""
    matches = (re.match(CAPTION, line) for line in sample if any(map(str.isdigit, line[:24])))
    caption = commonest((match[1] for match in matches if match), "")[0]
    is_regular = 1 < sum(caption in line for line in sample) < HALF * len(sample)
    return caption if is_regular and names.word_rank(caption) == 1 else ""


def _text_and_style(line: str, labels: set[str]) -> tuple[str, str]:
    """A line's words, and the marks around them. A rule or a label has no words."""
    text, style = line.lstrip("# "), ""
    if (bullet := bullet_of(text)) and bullet != text:
        text = text.removeprefix(bullet)
        style = bullet.partition("[")[0].strip("(0123456789 \t")
    if line[0] == "#":
        style += HEADING
    elif text.endswith(":"):
        style += COLON
    if text.isalpha():
        return text, style
    label, colon, rest = text.partition(":")
    if (colon and label in labels) or label.lower() in ("taboo words", "forbidden words"):
        return rest.strip(), "" if rest.strip() else _LABEL
    if not text.strip(_RULE_SIGNS):
        return "", style
    return unquoted(text.rstrip(":,;")).rstrip(":").strip(), style


def labelled_records(lines: list[str], sample: list[str]) -> Table | None:
    """Records like `Word: kite` and `Forbidden: wind, string`, which simple YAML also is."""
    matches = (re.match(_FIELD, line) for line in sample if ":" in line or "=" in line)
    found = [match[1].strip() for match in matches if match]
    found = [label for label in found if not (label[-1].isdigit() and names.word_rank(label) == 1)]
    labels = [label for label, count in Counter(found).items() if count > max(1, len(found) / 20)]
    if len(found) == 2 and names.word_rank(found[0]) and names.says_forbidden(found[1]):
        labels = found
    least = max(MAJORITY * len(found), len(sample) / (MAX_CARD_LINES + 1))
    if len(labels) < 2 or sum(map(found.count, labels)) < least:
        return None
    return Table(_records(lines, labels), "records", labels)


def _records(lines: list[str], labels: list[str]) -> Stream:
    fields: list[str] = []  # Of the last row, which is filled in after it has been yielded.
    column = 0
    for number, text in enumerate(map(str.strip, lines), 1):
        if not text.strip(_RULE_SIGNS):
            continue
        match = re.match(_FIELD, text)
        if match and match[1].strip() in labels:
            column = labels.index(match[1].strip())
            if not fields or not column:
                yield Row(line_place(number), fields := [""] * len(labels))
            fields[column] = f"{fields[column][:2000]}\n{unquoted(match[2].strip())}".strip()
        elif fields and not match and text[0] != "#" and fields[column][:1] in ("", ITEM):
            fields[column] = fields[column][:2000] + list_cell([unquoted(without_bullet(text))])
        else:
            yield Row(line_place(number), [text]).skipped_note()
