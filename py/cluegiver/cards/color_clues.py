"""The app's one-word clues for Color Combo's colors."""

import csv
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple


class ColorClue(NamedTuple):
    word: str
    colors: frozenset[str]


ColorClues = Sequence[ColorClue]


def color_clues_path(language: str) -> str:
    return f"decks/color-clues/{language}.csv"


def read_color_clues(text: str) -> ColorClues:
    _header, *rows = csv.reader(text.splitlines())
    return [ColorClue(word, frozenset(colors.split("+"))) for colors, word in rows]


def best_clue(
    clues: ColorClues,
    hidden: frozenset[str],
    random: Random,
    used: Collection[str] = (),
    earlier: Sequence[str] = (),
) -> ColorClue:
    """A fresh clue for as many hidden colors as one word covers, with those that it points at.

    Once a color's own clues are spent, one that it shares with another color stands in. Among
    equally good clues, one that is not in `earlier` comes first, and then the oldest there.
    """
    recency = {word: place for place, word in enumerate(earlier, 1)}

    def flaws(clue: ColorClue) -> tuple[bool, int, int, int]:
        wrong, missing = len(clue.colors - hidden), len(hidden - clue.colors)
        return clue.word in used, wrong, missing, recency.get(clue.word, 0)

    fitting = [(flaws(clue), clue) for clue in clues if not hidden.isdisjoint(clue.colors)]
    fewest = min(rank for rank, _ in fitting)
    word, colors = random.choice([clue for rank, clue in fitting if rank == fewest])
    return ColorClue(word, colors & hidden)


def clues_for_hand(clues: ColorClues, hand: Collection[str], random: Random) -> list[str]:
    """The words that would name a whole hand, were each understood."""
    words, hidden = [], frozenset(hand)
    while hidden:
        clue = best_clue(clues, hidden, random)
        words.append(clue.word)
        hidden -= clue.colors
    return words
