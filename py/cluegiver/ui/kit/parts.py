"""The parts of views that take no input."""

from collections.abc import Iterable, Sequence

import htpy as h
from htpy import Node

from cluegiver.ui.kit.icons import Icon, icon

# Stands for an element in a sentence, which `around` then puts in its place.
HERE = "\0"


def around(sentence: str, element: Node, look: str = "") -> Node:
    """A translated sentence, with an element where its language puts it."""
    before, _here, after = sentence.partition(HERE)
    return [
        before and h.span(class_=look or None)[before],
        element,
        after and h.span(class_=look or None)[after],
    ]


def grid(headings: Sequence[str], rows: Iterable[Sequence[str | int]]) -> Node:
    return h.table(".grid")[
        h.thead[h.tr[(h.th(scope="col")[heading] for heading in headings)]],
        h.tbody[(h.tr[(h.td[h.bdi[cell]] for cell in row)] for row in rows)],
    ]


def problem(text: str) -> Node:
    """Why something cannot be done."""
    return text and h.p(".problem", role="alert")[icon("triangle-alert"), h.span[text]]


def note(text: str, symbol: Icon = "info") -> Node:
    return h.p(".note")[icon(symbol), h.span[text]]


def notice(text: str, control: Node = None) -> Node:
    return h.div(".notice", role="status")[icon("info"), h.p[text], control]


def scroller(label: str, *content: Node, look: str = "") -> Node:
    """A part that may scroll, by keyboard too."""
    return h.div(class_=["scroll", look], tabindex=0, role="group", aria_label=label)[content]


def main(name: str, *content: Node) -> Node:
    # The id changes with the screen, so morphing never turns one screen's button into another's.
    return h.main(id=f"screen-{name}", tabindex=-1)[content]
