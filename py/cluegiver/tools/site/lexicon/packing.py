"""Writes the lexicon in the format that docs/referee.md describes."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from os.path import commonprefix

from cluegiver.cards.referee.entries import LINE_PREFIX_LENGTH, Entry


def pack(entries: Mapping[str, Entry]) -> str:
    words = sorted(word for word in entries if len(word) > 1)
    return "".join(
        f"{start}{' '.join(_items(start, list(group), entries))}\n"
        for start, group in groupby(words, lambda word: word[:LINE_PREFIX_LENGTH])
    )


def _items(last: str, words: list[str], entries: Mapping[str, Entry]) -> Iterator[str]:
    for word in words:
        kept = min(9, shared(last, word))
        links = "".join(mark + _relative(word, other) for mark, other in entries[word].links)
        yield f"{kept}{word[kept:]}{entries[word].kinds}{links}"
        last = word


def shared(word: str, other: str) -> int:
    """How many letters the two begin with alike."""
    return len(commonprefix([word, other]))  # noqa: RUF071 (these are words, not paths)


def _relative(word: str, other: str) -> str:
    if word.endswith(other) and len(word) - len(other) < 10:
        return f"-{len(word) - len(other)}"
    kept = min(shared(word, other), len(word) - 1)
    return f"{len(word) - kept}{other[kept:]}" if kept and len(word) - kept < 10 else f"0{other}"
