"""Text in which a card takes several lines."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import MARKER, contrast, is_list, split, unmarked, unwrapped
from cluegiver.cards.deck_files.limits import (
    MAX_CARDS,
    MAX_COLUMNS,
    MAX_FORBIDDEN,
    MAX_ROWS,
    too_many_cards,
)
from cluegiver.cards.deck_files.model import Note, Refusal, quoted, skipped
from cluegiver.cards.deck_files.table import PARSED, STEP, Row, Steps, Table, listed, share

SIZES = (6, 5, 7, 4, 11, 8, 9, 10, 12, 13, 3)  # Lines to a card, likeliest first.
WORD_LIST = (
    "This looks like a plain list of words, with no forbidden words. "
    "If it holds cards, put a blank line after each."
)
_LABEL = re.compile(r"[\s*#-]{0,12}(?:\d{1,6}[.)][ *]{1,4})?([^\W\d][\w ’']{0,30})\**[:=]\**(.*)")
_CAPTION = re.compile(r"([^\W\d]{3,12}) #?\d{1,6}(?:$|(?:[:.)]| [-–]) +)")
_SAMPLE = 1200


class _Line(NamedTuple):
    number: int
    text: str
    look: tuple[int, str]  # Its indent, and the kind of mark that it carries.
    gap: int


def read_blocks(lines: Sequence[str]) -> Steps[Table]:
    yield from _count_ahead(lines)
    parsed = yield from _parse(lines)
    table = Table([])
    parsed = _uncaptioned(parsed, table)
    starts = _by_layout(parsed) or _by_counting(parsed, table)
    if len(starts) > MAX_ROWS:
        raise too_many_cards()
    for count, (start, end) in enumerate(pairwise([*starts, len(parsed)])):
        head, *rest = parsed[start:end]
        words = [_unlabelled(line.text) for line in rest]
        if len(words := list(filter(None, words))) == 1 and is_list(words[0]):
            words = split(words[0], ",")
        table.rows.append(Row(f"line {head.number}", [head.text, *filter(None, [listed(words)])]))
        if count % STEP == 0:
            yield PARSED
    return table


def _count_ahead(lines: Sequence[str]) -> Steps[None]:
    """Refuse a long text by the usual length of its first cards, before reading it all."""
    if len(lines) < 2 * MAX_CARDS:
        return
    parsed = yield from _parse(lines[:_SAMPLE])
    starts = _by_layout(parsed) or _by_counting(parsed[: len(parsed) // 420 * 420], Table([]))
    longest = max((parsed[b].number - parsed[a].number for a, b in pairwise(starts)), default=0)
    if longest and len(lines) > longest * MAX_CARDS + 2 and any(lines[-longest - 2 :]):
        raise too_many_cards()


def _parse(lines: Sequence[str]) -> Steps[list[_Line]]:
    parsed = []
    gap = 0
    for number, line in enumerate(lines, 1):
        if number % (8 * STEP) == 0:
            yield PARSED * number / len(lines)
        text = line.strip()
        if not text.strip("-=*_#~—–` "):
            gap += 1
            continue
        mark = ""
        if text.startswith("#"):
            mark, text = "#", text.lstrip("# ")
        if (marker := MARKER.match(text)) and marker.end() < len(text):
            mark += "1" if text[0].isdigit() else text[0]
            text = text[marker.end() :]
        if text.startswith("**") or text.endswith(":"):
            mark += ":"
        look = (len(line) - len(line.lstrip()), mark)
        parsed.append(_Line(number, unwrapped(text.rstrip(":,;")).rstrip(":"), look, gap))
        gap = 0
    return parsed


def _uncaptioned(lines: list[_Line], table: Table) -> list[_Line]:
    """Drop the `Card 7` that stands over or before each guess word."""
    found = Counter(match[1] for line in lines[:_SAMPLE] if (match := _CAPTION.match(line.text)))
    name, count = found.most_common(1)[0] if found else ("", 0)
    if names.word_rank(name) != 1 or not 1 / 16 < count / len(lines[:_SAMPLE]) < 0.4 or count < 2:
        return lines
    table.notes.append(
        Note("whole text", f"{quoted(name)} and its number were left off each card.")
    )
    kept = []
    gap = 0
    for line in lines:
        match = _CAPTION.match(line.text)
        if text := line.text[match.end() :] if match and match[1] == name else line.text:
            kept.append(line._replace(text=unwrapped(text), gap=line.gap + gap))
        gap = line.gap + 1 if line.text and not text else 0
    return kept


def _unlabelled(text: str) -> str:
    """Drop a label such as `Forbidden words:`."""
    if ":" in text or text.casefold() in ("taboo words", "forbidden words"):
        label, _, rest = text.partition(":")
        if names.says_forbidden(label):
            return rest.strip()
    return text


def _by_layout(lines: list[_Line]) -> list[int]:
    """Where the cards start, going by marks, blank lines or lists."""
    if len(lines) < 2:
        return []
    # A label over each card's list is neither a head nor one of the words.
    labels = {
        text
        for text, count in Counter(line.text for line in lines[:_SAMPLE]).items()
        if count > 1 and names.says_forbidden(text)
    }
    for index, line in enumerate(lines):
        if line.text in labels and ":" in line.look[1]:
            lines[index] = line._replace(text="")
    usual = Counter(line.look for line in lines).most_common(1)[0][0]
    least = min(line.gap for line in lines[1:])
    by_gap = [0, *(i for i, line in enumerate(lines) if i and line.gap > least)]
    by_look = [i for i, line in enumerate(lines) if line.look != usual and line.text]
    by_list = [i for i, line in enumerate(lines) if not is_list(line.text)]
    choices = [by_look, by_gap] if usual[1] or len(by_look) >= len(by_gap) else [by_gap, by_look]
    for starts in (by_list if 0.4 < len(by_list) / len(lines) < 0.7 else [], *choices):
        sizes = [b - a for a, b in pairwise([*starts, len(lines)])]
        covered = sum(size for size in sizes if 1 < size <= MAX_FORBIDDEN + 2)
        if covered > 0.6 * len(lines) and (len(starts) > 1 or starts is by_look):
            return sorted({*range(starts[0]), *starts})
    return []


def _by_counting(lines: list[_Line], table: Table) -> list[int]:
    """Where the cards start, when nothing stands between them."""
    words = [line.text for line in lines]
    sample = words[:_SAMPLE]
    # The first line may give the number of cards.
    if words and len(words[0]) < 6 and words[0].isdecimal() and int(words[0]) > 1:
        size, left = divmod(len(words) - 1, int(words[0]))
        if size in SIZES and not left:
            return [0, *range(1, len(words), size)]
    capitals = [index for index, word in enumerate(words) if word.isupper() and len(word) > 1]
    score, size, skip = max(
        (
            (_stands_out(sample[skip:], size) - skip / 50, size, skip)
            for size in SIZES
            for skip in range(3)
            if len(sample) >= 2 * size + skip
        ),
        default=(0, 0, 0),
    )
    if score > 0.6 and (len(words) - skip) % size == 0:
        return [*range(skip), *range(skip, len(words), size)]
    if 1 / 13 < len(capitals) / max(len(words), 1) < 1 / 3 and capitals[0] < 3:
        table.doubts.append(
            "Each line in capitals was taken to start a card. If that is wrong, "
            "put a blank line after each card."
        )
        return [*range(capitals[0]), *capitals]
    size = len(words) if 2 < len(words) < 8 else likely_size([[word] for word in words])
    is_sorted = len(words) > 5 and share(a <= b for a, b in pairwise(map(str.lower, sample))) > 0.9
    # Forbidden words come up again and again, while a word list has each once.
    if not size or is_sorted or (len(sample) > 13 and len(set(sample)) > 0.99 * len(sample)):
        raise Refusal(WORD_LIST)
    table.doubts.append(
        f"Nothing shows where a card ends, so every {size} lines were taken as one. "
        "If that is wrong, put a blank line after each card."
    )
    return list(range(0, len(words), size))


def _stands_out(words: list[str], size: int) -> float:
    return contrast(words[::size], [word for i, word in enumerate(words) if i % size])


def likely_size(rows: Sequence[Sequence[str]]) -> int:
    """How many rows make a card, going by guess words repeating least; 0 if none fits."""

    def repeats(size: int) -> float:
        heads = [word for row in rows[:_SAMPLE:size] for word in row[:MAX_COLUMNS]]
        return round(1 - len(set(heads)) / max(len(heads), 1), 1)

    fitting = [size for size in SIZES[:5] if rows and len(rows) % size == 0]
    return min(fitting, key=repeats, default=0)


def read_labelled(lines: Sequence[str], start: list[str]) -> Steps[Table | None]:
    """Records like `Word: kite` and `Forbidden: wind, string`, which simple YAML also is."""
    found = [match[1].strip() for line in start if (match := _LABEL.match(line))]
    counts = Counter(found)
    labels = [label for label, count in counts.items() if count > max(1, len(found) / 20)]
    if len(found) == 2 and names.word_rank(found[0]) and names.says_forbidden(found[1]):
        labels = found
    covered = sum(map(counts.__getitem__, labels))
    if len(labels) < 2 or covered < max(0.7 * len(found), len(start) / 15):
        return None
    opening = next(
        m.string[: m.start(2)] for m in map(_LABEL.match, start) if m and labels[0] in m[1]
    )
    if sum(line.startswith(opening) for line in lines) > MAX_CARDS:
        raise too_many_cards()
    table = Table([], names=labels)
    column = 0
    for number, line in enumerate(lines, 1):
        if number % (4 * STEP) == 0:
            yield PARSED * number / len(lines)
        match = _LABEL.match(line)
        if match and (label := match[1].strip()) in labels:
            column = labels.index(label)
            if not table.rows or not column:
                table.rows.append(Row(f"line {number}", [""] * len(labels)))
            cells, value = table.rows[-1].cells, unwrapped(match[2].strip())
            cells[column] = f"{cells[column][:2000]}\n{value}".strip()
        elif line.strip("-=*_ \t"):
            _continue(table, column, number, line.strip(), is_item=not match)
        if len(table.rows) > MAX_CARDS:
            raise too_many_cards()
    return table


def _continue(table: Table, column: int, number: int, text: str, *, is_item: bool) -> None:
    if table.rows and is_item and not text.startswith("#"):
        cells = table.rows[-1].cells
        if cells[column].startswith(listed([""])) or not cells[column]:
            cells[column] = cells[column][:2000] + listed([unwrapped(unmarked(text))])
            return
    table.notes.append(skipped(f"line {number}", text, "is not part of a card"))
