"""Rewrites unusual layouts of text as plain lines. Each step leaves other text as it is."""

import re
from collections import Counter

from cluegiver.cards.deck_files import names
from cluegiver.cards.deck_files.cells import is_sentence, without_bullet
from cluegiver.cards.deck_files.model import MAX_CARD_LINES, MAX_FORBIDDEN, check_card_count
from cluegiver.cards.deck_files.shares import HALF, NEARLY_ALL, commonest, most
from cluegiver.cards.deck_files.sources.outlines import CAPTION
from cluegiver.cards.deck_files.sources.separators import OWN_SEPARATOR, first_separator

_BEFORE_NUMBER = r"(?<![^\s,;])(?=\(?\d{1,4}[.)](?:\s{1,9}\w|[^\W\d]))"
_LEADER = r" ?(?:\.{4,}|…{2,}) ?"
_PART_OF_SPEECH = r"^([^(\t:,]{1,40} \([a-z]{1,4}\.?\)) (?=[^\W\d])"  # With more text after it.
_LABEL = r"\b[^\W\d][\w’']{1,20}+(?: [\w’']{1,20}+){0,2}: ?"
# Numbering that could be part of a word, the lines that show that it is not, and a bullet for it.
_NUMBERINGS = (
    (r"\d+\.\d+\.?\s", (r"1\.1\.?\s", r"1\.2\.?\s"), "▹"),
    (r"\(?[ivx]+[.)]\s", (r"\(?i[.)]\s", r"\(?ii[.)]\s"), "▫"),
    (r"\(?[a-zçа-яα-ω][.)]\s", (r"\(?[aаα][.)]\s", r"\(?[bбβ][.)]\s"), "▸"),
    (r"\(?(?:[A-ZА-Я]|[IVXL]+)[.)]\s", (r"\(?[AIА][.)]\s", r"\(?(?:B|II|Б)[.)]\s"), "►"),
    (r"o\s", (r"o(?:\t|  )|[•·\uf0b7]|1\.", r"o\s"), "◦"),
    (r"[Øüv]\t", (r"[Øü]\t",), "➢"),
    (r"§\s", (r"§\s\D",), "▪"),
    (r"\d+\s?[-–:]\s", (r"\d{0,2}1\s?[-–:]\s", r"\d{0,2}2\s?[-–:]\s"), "▻"),
    (r"\d+ (?=[^\W\d])", tuple(rf"{n} [^\W\d]" for n in range(1, 6)), "▻"),
)
_MIN_LINES_PER_CARD = 1.8  # Where Quizlet's definitions run over several lines.


def _split_numbered_lines(lines: list[str], sample: list[str]) -> list[str]:
    """Gives a line to each item of `1. cat 2. dog` or `• cat • dog`."""
    has_bullets = most(line.lstrip().startswith("•") and line.count("•") > 1 for line in sample)
    pattern = "(?=•)" if has_bullets else _BEFORE_NUMBER
    marked = (line for line in sample if any(sign in line for sign in "•.)"))
    if sum(len(re.findall(pattern, line)) for line in marked) <= max(2, len(sample)):
        return lines
    check_card_count(sum(map("".join(lines).count, "•.)")) / 2)
    items = (item for line in lines for item in re.split(pattern, line) if item or not line)
    return [item.strip(" \t,;") for item in items]


def _plain_bullets(lines: list[str], sample: list[str]) -> list[str]:
    """Turns `a.` or `7:` into a plain bullet where it counts, unlike `E. coli` or `1066:`."""
    starts = (line.lstrip() for line in sample)
    marked = [line for line in starts if not line.split()[0].isalpha() or line[1:2].isspace()]
    for numbering, witnesses, bullet in _NUMBERINGS:
        if all(any(re.match(each, line) for line in marked) for each in witnesses):
            match = re.compile(rf"(\s*){numbering}(.*)").match
            lines = [f"{m[1]}{bullet} {m[2]}" if (m := match(line)) else line for line in lines]
    return lines


def _split_quizlet_cards(lines: list[str], sample: list[str]) -> list[str]:
    """Quizlet can end each card with a semicolon, or with any signs that its user chose."""
    text, is_one_line = "\n".join(sample), len(sample) == 1
    signs = re.findall(rf"{OWN_SEPARATOR}|\t", text) if is_one_line else []
    cards = text.rstrip("; ").split(";")[:40]
    found = (first_separator(card.strip().partition("\n")[0]) for card in cards)
    separator, agreement = commonest(found, "")
    are_enough = agreement > NEARLY_ALL and len(cards) > max(1, len(sample) / MAX_CARD_LINES)
    if len(signs) > 2 and len(set(signs[::2])) == len(set(signs[1::2])) == 1 < len(set(signs)):
        end = signs[1]
    elif are_enough and (separator == "\t" or (separator and is_one_line)):
        end = ";"
    else:
        return lines
    text = "\n".join(lines)
    check_card_count(text.count(end) - 1)
    parts = (card.strip().partition("\t") for card in text.split(end))
    return "\n".join(word + tab + rest.replace("\n", ", ") for word, tab, rest in parts).split("\n")


def _join_quizlet_lines(lines: list[str], sample: list[str]) -> list[str]:
    """A Quizlet definition may run on over lines of its own."""
    separator = first_separator(sample[0])
    firsts = [line for line in sample if separator and first_separator(line) == separator]
    if len(firsts) < 2 or not _MIN_LINES_PER_CARD < len(sample) / len(firsts) <= MAX_FORBIDDEN:
        return lines
    is_even = len(firsts) > 2 and sample[:: len(sample) // len(firsts)][:9] == firsts[:9]
    if not (is_even or separator == "\t") or re.match(CAPTION, sample[0]):
        return lines
    cards: list[tuple[str, list[str]]] = []
    for line in filter(None, map(str.strip, lines)):
        if first_separator(line) == separator or not cards:
            word, _sign, first = line.partition(separator)
            cards.append((word, [first.strip()]))
        else:
            cards[-1][1].append(line)
    return [f"{word}\t" + ", ".join(map(without_bullet, rest)) for word, rest in cards]


def _tabs_between_columns(lines: list[str], sample: list[str]) -> list[str]:
    """Puts tabs between columns that are shown only by dots, by `(n)` or by lining up."""
    if most("...." in line or "……" in line for line in sample):
        return [re.sub(_LEADER, "\t", line) for line in lines]
    if most(") " in line and re.match(_PART_OF_SPEECH, line) for line in sample):
        return [re.sub(_PART_OF_SPEECH, "\\1\t", line) for line in lines]
    gaps = [re.match(r"\S+(?: \S+)* {2,}(?=[\w(/])", line) for line in sample if "  " in line]
    starts = [gap.end() for gap in gaps if gap and not first_separator(gap[0])]
    start = commonest(starts, 0)[0]
    if starts.count(start) < max(2, HALF * len(sample)):
        return lines

    def with_tabs(line: str) -> str:
        if "  " in line:
            return re.sub(" {2,}", "\t", line)
        # A short line that does not fit the columns is a heading.
        index = line.find(" ", start - 1)
        fits = index == start - 1 or (index > 0 and is_sentence(line))
        return f"{line[:index]}\t{line[index + 1 :]}" if fits else line

    return list(map(with_tabs, lines))


def _without_labels(lines: list[str], sample: list[str]) -> list[str]:
    """Drops the labels from lines like `Word: kite | Taboo: wind, string`."""
    labels = (label for line in sample if ":" in line for label in set(re.findall(_LABEL, line)))
    for label, count in sorted(Counter(labels).items(), key=lambda each: (-each[1], each[0]))[:2]:
        is_named = names.says_forbidden(label) or names.says_guess_word(label)
        is_only_word = count == 1 and sample[0].startswith(label)
        if is_named and count > HALF * len(sample) and not is_only_word:
            lines = [line.replace(label, "", 1) for line in lines]
    return lines


# Each takes the lines, and a sample of them that is not empty.
STEPS = (
    _split_numbered_lines,
    _plain_bullets,
    _split_quizlet_cards,
    _join_quizlet_lines,
    _tabs_between_columns,
    _without_labels,
)
