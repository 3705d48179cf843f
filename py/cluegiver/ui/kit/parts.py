"""The parts of views that take no input."""

from collections.abc import Iterable, Sequence

import htpy as h
from htpy import Node

from cluegiver.ui.kit.icons import Icon, icon

# Stands for an element in a sentence, which `with_element` then puts in its place.
ELEMENT = "\0"


def with_element(sentence: str, element: Node, css_class: str = "") -> Node:
    """A translated sentence, with an element where its language puts it."""
    before, _here, after = sentence.partition(ELEMENT)
    return [
        before and h.span(class_=css_class or None)[before],
        element,
        after and h.span(class_=css_class or None)[after],
    ]


def grid(headings: Sequence[str], rows: Iterable[Sequence[str | int]]) -> Node:
    return h.table(".grid")[
        h.thead[h.tr[(h.th(scope="col")[heading] for heading in headings)]],
        h.tbody[(h.tr[(h.td[h.bdi[cell]] for cell in row)] for row in rows)],
    ]


def error_text(text: str) -> Node:
    """Why something cannot be done."""
    return text and h.p(".error-text", role="alert")[icon("triangle-alert"), h.span[text]]


def note(text: str, icon_name: Icon = "info") -> Node:
    return h.p(".note")[icon(icon_name), h.span[text]]


def notice(text: str, control: Node = None) -> Node:
    return h.div(".notice", role="status")[icon("info"), h.p[text], control]


def scroller(label: str, *content: Node, css_class: str = "") -> Node:
    """A part that may scroll, by keyboard too."""
    return h.div(class_=["scroll", css_class], tabindex=0, role="group", aria_label=label)[content]


def main(name: str, *content: Node) -> Node:
    # The id changes with the screen, so morphing never turns one screen's button into another's.
    return h.main(id=f"screen-{name}", tabindex=-1)[content]
