"""Words, each in the color and with the icon of what became of its card."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from cluegiver.games.protocol import ShownItem
from cluegiver.text import N_, _
from cluegiver.ui.kit.icons import Icon, icon

# By the values of Taboo's marks, as the scoreboard and the history hold them.
MARKS: dict[str, tuple[Icon, str]] = {
    "guessed": ("check", N_("Guessed")),
    # Translators: said of a card that was skipped.
    "passed": ("skip-forward", N_("Passed")),
    "taboo": ("ban", N_("Taboo")),
    "unscored": ("timer", N_("No points")),
}


def marked_words(words: Iterable[ShownItem]) -> Node:
    """A word that is still secret is empty, and its result stands in its place."""
    entries = [
        h.li(class_=kind)[
            icon(MARKS[kind][0]),
            h.bdi[word or _(MARKS[kind][1])],
            word and h.span(".sr-only")[_(MARKS[kind][1])],
        ]
        for kind, word in words
        if kind in MARKS
    ]
    return entries and h.ul(".marked-words")[entries]
