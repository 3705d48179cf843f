"""The card of Five Clues. It is drawn from the scoreboard alone, so it cannot leak the word."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cluegiver.games.five_clues.blanks import BLANK, RIGHT_TO_LEFT
from cluegiver.games.five_clues.state import points_at_stake
from cluegiver.games.protocol import ShownItem
from cluegiver.play.scoreboard import texts_of
from cluegiver.text import _, ngettext
from cluegiver.ui.kit.fit import fit_style
from cluegiver.ui.kit.parts import scroller


def _letter_count_text(pattern: str) -> str:
    counts = [count for word in pattern.split() if (count := word.count(BLANK))]
    if len(counts) == 1:
        return ngettext("The word has {n} letter.", "The word has {n} letters.", counts[0])
    # Translators: {counts} is a list of numbers, such as "3, 5".
    return _("The words have this many letters: {counts}.", counts=", ".join(map(str, counts)))


def _remark(shown: Sequence[ShownItem]) -> str:
    if shown[0].kind == "guessed":
        clues = len(texts_of(shown, "clue"))
        return ngettext("You got it with {n} clue!", "You got it with {n} clues!", clues)
    if shown[0].kind == "passed":
        return _("No points this time.")
    if wrong := texts_of(shown, "wrong"):
        return _("It isn’t “{answer}”.", answer=wrong[-1])
    return _("What word am I thinking of?")


def spoken_update(shown: Sequence[ShownItem]) -> str:
    """What has just changed, for a screen reader."""
    top, clues = shown[0], texts_of(shown, "clue")
    if top.kind != "blanks":
        return f"{_('The word was {word}.', word=top.text)} {_remark(shown)}"
    clue = _("Clue {number}: {clue}.", number=len(clues), clue=clues[-1])
    return f"{_remark(shown)} {_letter_count_text(top.text)} {clue}"


def _blanks(pattern: str) -> Node:
    words = pattern.removeprefix(RIGHT_TO_LEFT).split()
    return h.p(
        ".blanks",
        role="img",
        aria_label=_letter_count_text(pattern),
        dir="rtl" if pattern.startswith(RIGHT_TO_LEFT) else "ltr",
        style=f"--text-width:{len(pattern)};--word-width:{max(map(len, words), default=1)}",
        data_testid="blanks",
    )[([h.span[((h.i if sign == BLANK else h.b)[sign] for sign in word)], " "] for word in words)]


def _clue_item(number: int, clue: ShownItem, language: str | None) -> Node:
    if clue.kind == "to-come":
        return h.li(".to-come", aria_hidden="true")[h.small[number]]
    return h.li(class_=f"is-{clue.kind}", style=fit_style(clue.text))[
        h.small(aria_hidden="true")[number],
        h.span(dir="auto", lang=language, data_testid="clue" if clue.kind == "clue" else None)[
            clue.text
        ],
    ]


def clue_card(shown: Sequence[ShownItem], progress: str = "", language: str | None = None) -> Node:
    top, points = shown[0], points_at_stake(len(texts_of(shown, "clue")))
    clues = [each for each in shown[1:] if each.kind != "wrong"]
    if top.kind == "blanks":
        word, stake = _blanks(top.text), ngettext("Worth {n} point", "Worth {n} points", points)
    else:
        word = h.p(
            ".solution", dir="auto", lang=language, style=fit_style(top.text), data_testid="word"
        )[top.text]
        stake = f"+{points if top.kind == 'guessed' else 0}"
    return h.div(".card-frame.clue-frame")[
        h.div(class_=["card", "clue-card", top.kind != "blanks" and top.kind])[
            h.p(".clue-head")[h.span[progress], h.strong[stake]],
            word,
            scroller(
                _("Clues"),
                h.ol[(_clue_item(number, clue, language) for number, clue in enumerate(clues, 1))],
                css_class="clue-list",
            ),
            h.p(".remark")[_remark(shown)],
        ]
    ]
