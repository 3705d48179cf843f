"""Tells the layouts of plain text apart, and reads those with a card on each line."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import islice

from cluegiver.cards.deck_files.blocks import read_blocks, read_labelled
from cluegiver.cards.deck_files.cells import MARKER, is_code, is_sentence, unmarked, unwrapped
from cluegiver.cards.deck_files.delimited import is_markdown, read_delimited, read_markdown
from cluegiver.cards.deck_files.export import export_delimiter
from cluegiver.cards.deck_files.headers import check_count
from cluegiver.cards.deck_files.limits import MAX_CARDS, MAX_ROWS, check_lines, too_many_cards
from cluegiver.cards.deck_files.model import Refusal
from cluegiver.cards.deck_files.names import says_forbidden, word_rank
from cluegiver.cards.deck_files.table import PARSED, STEP, Row, Steps, Table, share, trimmed

PROSE = "This looks like ordinary writing, not cards with a word and its forbidden words."
CODE = "This looks like program code or settings, with no list of cards in it."

_DELIMITERS = "\t;|,،，؛"
_PAIR = r"::|(?<!\d):|:(?!\d)|：| [-–—]{1,2} |—|[-=]>|→|=| ?[(\[{](?=[^()\[\]{}]{0,80}?[,;|])"
_RARE_GAPS = (r"#", r"\*", r"~", r"_")
_PAIRS = re.compile(_PAIR)
_FIRST = re.compile(f"[{_DELIMITERS}]|{_PAIR}")
_QUOTED = re.compile(r'(?<![^\s,;|\[])"(?:[^"]|""){0,2000}+"')
_ONE_CELL = re.compile(r'"((?:[^"]|""){1,2000}+)"[,;]*')
_LABEL = re.compile(r"(?:\*\*|\b)[^\W\d][\w’']{1,20}+(?: [\w’']{1,20}+){0,2}\*{0,2}:\*{0,2} ?")
_RARE_PAIR = re.compile(r"\w[\w '’.-]{0,60}?(?<!-)([~#>»@])(?= ?\w[^~#>»@.]*[,;|][^~#>»@]*$)")
_SAMPLE = 300


def read_text(text: str) -> Steps[Table]:
    lines = text.split("\n")
    if len(lines) > MAX_ROWS:
        check_lines(len(lines) - lines.count(""))
    if delimiter := export_delimiter(text):
        return (yield from _by_line(partial(read_delimited, is_exact=True), lines, delimiter))
    if declared := re.fullmatch(r'"?sep=([^\w"])"?[,;\t ]*', lines[0], re.IGNORECASE):
        return (yield from _by_line(read_delimited, ["", *lines[1:]], declared[1]))
    if "<br>\n" in text:
        lines = [line.removesuffix("<br>") for line in lines]
    if is_markdown(_start(lines)):
        return (yield from _by_line(lambda part, _: read_markdown(part), lines, "|"))
    lines = _without_labels(_unquoted(lines))
    start = _start(lines)
    if labelled := (yield from read_labelled(lines, start)):
        return labelled
    bare = [unmarked(line.strip()) for line in start]
    mark = _rare_mark(bare) or _first_mark(start)
    if mark and mark in _DELIMITERS:
        return (yield from _by_line(read_delimited, lines, mark))
    if mark:
        return (yield from _by_line(_read_pairs, lines, mark))
    if share(map(is_code, bare)) > 0.3:
        raise Refusal(CODE)
    if gap := _loose_gap(bare):
        return (
            yield from _by_line(lambda part, _: _read_spaced(part, gap), lines, gap.lstrip("\\")[0])
        )
    if share(map(is_sentence, bare)) > 0.6:
        raise Refusal(PROSE)
    return (yield from read_blocks(lines))


def _start(lines: list[str]) -> list[str]:
    return [line[:2000] for line in islice(filter(str.strip, lines), _SAMPLE)]


def _by_line(
    read: Callable[[list[str], str], Steps[Table]], lines: list[str], mark: str
) -> Steps[Table]:
    """Read a card from each line, but refuse too many by counting the lines with the mark."""
    if len(lines) > MAX_CARDS:
        edges = f"{mark} -:"
        marked = [mark in line.strip(edges) for line in lines]
        start = (yield from read(lines[: STEP - 1], mark)).rows
        # Where cells span lines, lines say nothing of the number of cards.
        if not any("\n" in cell for row in start for cell in row.cells):
            check_count(start, sum(marked[STEP - 1 :]))
    return (yield from read(lines, mark))


def _unquoted(lines: list[str]) -> list[str]:
    """A spreadsheet that took whole lines for cells saves each inside quotes."""
    found = [_ONE_CELL.fullmatch(line) for line in _start(lines)]
    if share(match and len(_FIRST.findall(match[1])) > 1 for match in found) < 0.8:
        return lines
    return [m[1].replace('""', '"') if (m := _ONE_CELL.fullmatch(line)) else line for line in lines]


def _without_labels(lines: list[str]) -> list[str]:
    """Drop the labels from lines like `Word: kite | Taboo: wind, string`."""
    start = _start(lines)
    counts = Counter(label for line in start if ":" in line for label in {*_LABEL.findall(line)})
    for label, count in counts.most_common(2):
        if count > max(1, 0.8 * len(start)) and (says_forbidden(label) or word_rank(label) > 1):
            before = next(line for line in start if label in line).partition(label)[0]
            # The label's colon may be all that parts the word from its list.
            is_parted = not unmarked(before.strip()) or before.rstrip()[-1:] not in ".!?"
            lines = [line.replace(label, "" if is_parted else ": ", 1) for line in lines]
    return lines


def _rare_mark(lines: list[str]) -> str:
    """A sign that parts the word from its list on nearly every line, as in `kite ~ wind, fly`."""
    found = Counter(match[1] for line in lines if (match := _RARE_PAIR.match(line)))
    return next((mark for mark, count in found.items() if count > max(1, 0.8 * len(lines))), "")


def _first_mark(start: list[str]) -> str:
    """What most often ends the first word of a line, if most lines have such a thing."""
    lines = _QUOTED.sub("q", "\n".join(start)).split("\n")
    marks = []
    for line in lines:
        text = unmarked(line.strip(" ")).rstrip(":")
        # Tabs also indent, and follow the bullets and numbers that Word copies.
        found = _FIRST.search(text.lstrip("\t"))
        marks.append("\t" if found and "\t" in text.strip() else found[0] if found else "")
    votes = Counter(filter(None, marks))
    if not votes:
        return ""
    # Titles come first, and must not outvote a short deck.
    body = marks[min(next(i for i, mark in enumerate(marks) if mark), 3) :]
    alternates = len(body) > 2 and share(body[::2]) > 0.9 and share(body[1::2]) < 0.1
    if share(body) <= 0.55 or alternates:
        return ""
    return max(votes, key=lambda mark: (votes[mark], mark == marks[-1]))


def _read_pairs(lines: list[str], mark: str) -> Steps[Table]:
    """Lines like `word: a, b, c`."""
    if sum(mark in line for line in lines) > MAX_ROWS:
        raise too_many_cards()
    table = Table([], "pairs")
    marked = share(MARKER.match(line.strip()) for line in lines[:_SAMPLE] if mark in line) > 0.5
    for number, line in enumerate(lines, 1):
        if number % STEP == 0:
            yield PARSED * number / len(lines)
        if not (text := unmarked(line.strip()) if marked else line.strip()):
            continue
        cut = mark if mark in text else found[0] if (found := _PAIRS.search(text)) else "\n"
        word, _, rest = text.rpartition(cut) if cut.strip() == "(" else text.partition(cut)
        if cut[-1] in "([{":
            rest = cut[-1] + rest
        elif word.count("**") == 1 and rest.startswith("**"):
            word, rest = word + "**", rest[2:]
        cells = [unwrapped(word.strip()), _unlabelled(rest.strip())]
        table.rows.append(Row(f"line {number}", trimmed(cells)))
    return table


def _unlabelled(words: str) -> str:
    """Drop the label from `(taboo: a, b, c)`."""
    if ":" not in words[:30]:
        return words
    return re.sub(r"(?i)^(\(?)(?:tab[ou]|forbid|don.t say)[\w ]{0,15}:", r"\1", words)


def _loose_gap(lines: list[str]) -> str:
    """The pattern between words, where most lines have as many of them and no punctuation."""
    for gap in (r" {2,}", r"/", *_RARE_GAPS, r" +", r"-"):
        counts = Counter(len(re.split(gap, line)) for line in lines)
        usual = counts.most_common(1)[0][0] if counts else 0
        alike = sum(counts[usual + more] for more in ((0, 1, 2) if len(lines) > 9 else (0, 1)))
        if 2 < usual < 15 and alike >= 0.7 * len(lines) and counts[usual] >= 0.4 * len(lines):
            punctuated = share(re.search(r"[.!?。]$|[,.] ", line) for line in lines)
            return gap if punctuated < 0.3 else ""
    return ""


def _read_spaced(lines: list[str], gap: str) -> Steps[Table]:
    if sum(map(bool, lines)) > MAX_ROWS:
        raise too_many_cards()
    table = Table([], "pairs")
    between = re.compile(r'"[^"]{1,100}"|[^ ]+' if gap == " +" else gap)
    for number, line in enumerate(lines, 1):
        if number % STEP == 0:
            yield PARSED * number / len(lines)
        if text := unmarked(line.strip()):
            words = between.findall(text) if gap == " +" else between.split(text)
            cells = [unwrapped(word.strip()).replace("_", " ") for word in words]
            table.rows.append(Row(f"line {number}", trimmed(cells)))
    sizes = Counter(len(row.cells) for row in table.rows)
    if gap in (" +", "-") and (len(sizes) > 1 or len(table.rows) < 5):
        usual = sizes.most_common(1)[0][0]
        odd = next((row for row in table.rows if len(row.cells) != usual), table.rows[0])
        table.doubts.append(
            f"Only {'hyphens' if gap == '-' else 'spaces'} part the words, so a phrase may have "
            f"been cut up, as on {odd.place}. Put commas between the words to be sure."
        )
    return table
