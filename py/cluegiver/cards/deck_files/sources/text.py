"""Tells the layouts of plain text apart, and reads those with a card on each line."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, islice

from cluegiver.cards.deck_files import cells, names
from cluegiver.cards.deck_files.cells import MARKER, is_list, unmarked, unwrapped
from cluegiver.cards.deck_files.sources import delimited, outlines
from cluegiver.cards.deck_files.table import Row, Stream, Table, line, share, trimmed, usual
from cluegiver.text import _

_DELIMITERS = tuple("\t;|,،，؛、；")
_SIGN = r"::|(?<!\d):|:(?!\d)|：| [-–—]{1,2} |(?<=\w)[-–] |—|[-=]>|→|="
_PAIR = _SIGN + r"| ?[(\[{](?=[^()\[\]{}]{0,80}?[,;|])"  # Or a bracket that opens a list.
_FIRST = re.compile(f"[{''.join(_DELIMITERS)}]|{_PAIR}")
_RARE = re.compile(r"\w[\w '’.-]{0,60}?(?<!-)([~#>»@])(?= ?\w[^~#>»@.]*[,;|][^~#>»@]*$)")
# A glossary's word with its forms, as in `go, went, gone - gehen`.
_FORMS = re.compile(r'\w[^\t;|:"]{0,60}?( [-–=] )[^\t;|,]*$')
_QUOTED = re.compile(r'(?<![^\s,;|\[])"(?:[^"]|""){0,2000}+"')
_ONE_CELL = re.compile(r'"((?:[^"]|""){1,2000}+)"[,;]*')
_LABEL = re.compile(r"(?:\*\*|\b)[^\W\d][\w’']{1,20}+(?: [\w’']{1,20}+){0,2}\*{0,2}:\*{0,2} ?")
_RULE = re.compile(r"[|:+= \t]*-[|:+= \t-]*")


def read_text(lines: list[str]) -> Table:
    if lines and (declared := re.fullmatch(r'(?i)"?sep=([^\w"])"?[,;\t ]*', lines[0])):
        return Table(delimited.rows(["", *lines[1:]], declared[1]), "grid")
    if any("|" in text and _RULE.fullmatch(text) for text in _start(lines)):
        return Table(_by_line(lines, _markdown), "grid")
    for step in (outlines.with_bullets, _unpacked, _without_labels):
        lines = step(lines, _start(lines))
    if records := outlines.labelled(lines, start := _start(lines)):
        return records
    mark = _mark(start)
    if mark in _DELIMITERS:
        return Table(delimited.rows(lines, mark), "grid")
    if mark:
        is_once = share(text.count(mark) == 1 for text in start) > 0.5
        is_marked = share(MARKER.match(text.strip()) for text in start if mark in text) > 0.5
        return Table(_by_line(lines, partial(_pair, mark, is_once, is_marked)), "lines")
    return _spaced(lines, start) or Table(outlines.stack(lines, start), "stack")


def _start(lines: list[str]) -> list[str]:
    return [text[:2000] for text in islice(filter(str.strip, lines), 300)]


def _first(text: str) -> str:
    """What ends a line's first word. Tabs also indent, and follow the bullets that Word copies."""
    text = unmarked(text.lstrip().rstrip(" ")).rstrip(":")
    return "\t" if "\t" in text.strip() else found[0] if (found := _FIRST.search(text)) else ""


def _unpacked(lines: list[str], start: list[str]) -> list[str]:
    """Put each card on a plain line, where another program packed them otherwise."""
    # Quizlet can end each card with a semicolon,
    cards = "\n".join(start).rstrip("; ").split(";")[:40]
    mark, alike = usual((_first(card.strip().split("\n")[0]) for card in cards), "")
    is_packed = mark == "\t" or (mark and len(start) == 1)
    if is_packed and alike > 0.9 and len(cards) > max(1, len(start) / 14):
        return [card.strip().replace("\n", ", ") for card in "\n".join(lines).split(";")]
    # and a definition may run on over lines of its own.
    mark = "".join(map(_first, start[:1]))
    heads = [text.partition(mark) for text in start if mark and _first(text) == mark]
    size = len(start) // max(len(heads), 1)
    is_even = len(heads) > 2 and [text.partition(mark) for text in start[::size]][:9] == heads[:9]
    runs_on = len({head[0] for head in heads}) > 1 and (is_even or mark == "\t")
    if runs_on and 1.8 < len(start) / len(heads) < 13 and not all(is_list(h[2]) for h in heads[:3]):
        return lines if outlines.CAPTION.match(start[0]) else _joined(lines, mark)
    if any(text.endswith("<br>") for text in start):  # Markdown's way to end a line.
        return [re.sub(r"(?<=[\w*.)]) ?<br>$", "", text) for text in lines]
    return lines


def _joined(lines: list[str], mark: str) -> list[str]:
    joined, head = [""] * len(lines), 0
    for index, text in enumerate(map(str.strip, lines)):
        if _first(text) == mark:
            joined[head := index] = text.replace(mark, "\t", 1)
        elif text:
            joined[head] = f"{joined[head][:2000]}, {unmarked(text)}"
    return list(filter(None, joined))


def _without_labels(lines: list[str], start: list[str]) -> list[str]:
    """Drop the labels from lines like `Word: kite | Taboo: wind, string`."""
    counts = Counter(label for text in start if ":" in text for label in {*_LABEL.findall(text)})
    for label, count in counts.most_common(2):
        is_named = names.says_forbidden(label) or names.word_rank(label) > 1
        if is_named and count > 0.6 * len(start) and (count > 1 or not start[0].startswith(label)):
            before = next(text for text in start if label in text).partition(label)[0]
            # The label's colon may be all that parts the word from its list.
            is_parted = not unmarked(before.strip()) or before.rstrip()[-1:] not in ".!?"
            lines = [text.replace(label, "" if is_parted else ": ", 1) for text in lines]
    return lines


def _mark(start: list[str]) -> str:
    """What most often ends the first word of a line, if most lines have such a thing."""
    for pattern in (_RARE, _FORMS):
        mark, alike = usual((m[1] if (m := pattern.match(unmarked(t))) else "" for t in start), "")
        if mark and alike > 0.8 and len(start) > 1:
            return mark
    if share(m and len(_FIRST.findall(m[1])) > 1 for m in map(_ONE_CELL.fullmatch, start)) >= 0.8:
        return ","  # A spreadsheet took whole lines for cells, and saved each inside quotes.
    marks = list(map(_first, _QUOTED.sub("q", "\n".join(start)).split("\n")))
    if marks[0] in _DELIMITERS and names.word_rank(start[0]) > 1 and names.says_forbidden(start[0]):
        return marks[0]  # A header, over however many bare words.
    # Titles come first, and must not outvote a short deck.
    body = marks[min(next((n for n, mark in enumerate(marks) if mark), 0), 3) :]
    alternates = len(body) > 2 and share(body[::2]) > 0.9 and share(body[1::2]) < 0.1
    is_lone = len(body) < 2 < len(marks) and len(_FIRST.findall(start[-1])) < 2
    if share(body) <= 0.55 or alternates or is_lone:
        return ""
    return usual(filter(None, reversed(marks)), "")[0]


def _by_line(lines: list[str], cut: Callable[[str], Iterable[str]]) -> Stream:
    gap = 0
    for number, text in enumerate(map(str.strip, lines), 1):
        if found := text and not _RULE.fullmatch(text) and trimmed(cut(text)):
            row = Row(line(number), found, gap, ":" * text.endswith(":"))
            yield row
            if len(found) == 2 and ": " in found[0]:
                yield row.doubted()
        gap = 0 if text else gap + 1


def _markdown(text: str) -> list[str]:
    parts = re.split(r"(?<!\\)\|", re.sub(r"<br ?/?>", "\n", text.removeprefix("|")))
    return [unwrapped(part.strip()).replace("\\|", "|") for part in parts]


def _pair(mark: str, is_once: bool, is_marked: bool, text: str) -> list[str]:
    """Cut a line like `word: a, b, c`, even if it is the odd one that has another sign."""
    text = (unmarked(text) if is_marked else text).rstrip(",; ")
    sign = r"(?<!\d):|:(?!\d)" if mark == ":" else re.escape(mark)
    # In `Mission: Impossible: spy, film` the list starts at the last sign before a comma.
    last = rf"[^,;|(]{{0,200}}({sign})(?:(?<= )|(?= ))" if mark.strip() != "(" else rf".*({sign})"
    found = (is_once and re.match(last, text)) or re.search(f"({sign})", text)
    found = found or re.search(f"({_PAIR})", text) or re.match(r"[^,;\t]*+(.)\D.*[,;|]", text)
    word, rest = (text[: found.start(1)], text[found.end(1) :]) if found else (text, "")
    if found and found[1][-1] in "([{":
        rest = found[1][-1] + rest
    elif word.count("**") == 1 and rest.startswith("**"):
        word, rest = word + "**", rest[2:]
    return [unwrapped(word.strip()), rest.strip()]


def _spaced(lines: list[str], start: list[str]) -> Table | None:
    """Lines that have as many words, with no punctuation but spaces or a sign between them."""
    bare = [unmarked(text.strip()) for text in start]
    if share(re.search(r"[.!?。]$|[,.] |[{}=;]", text) for text in bare) >= 0.3:
        return None
    for gap in (" {2,}", " / ", "/", "#", r"\*", "~", "_", " +", "-"):
        sizes = [len(re.split(gap, text)) for text in bare]
        size, alike = usual(sizes, 0)
        near = share(0 <= each - size <= 1 + (len(bare) > 9) for each in sizes)
        # Spaces and hyphens also occur within entries, so it takes more of them.
        weak = 3 if alike == 1 and len(bare) > 4 else 4
        least = {" {2,}": 2, " / ": 2, " +": weak, "-": weak}.get(gap, 3)
        is_phrase = gap == " +" and share(map(cells.PHRASE.search, bare)) > 0.3
        if least <= size < 15 and near >= 0.7 and alike >= 0.4 and not is_phrase:
            break
    else:
        return None
    cut = re.compile(r'"[^"]{1,100}"|[^ ]+').findall if gap == " +" else re.compile(gap).split
    rows = _by_line(lines, lambda t: (unwrapped(w).replace("_", " ") for w in cut(unmarked(t))))
    return Table(chain([_(cells.CUT_UP)] if gap in (" +", "-") else [], rows), "lines")
