"""Joins controls to methods. Only a control that is on the screen can be pressed."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple
from zlib import crc32

import htpy as h
from htpy import Node
from markupsafe import Markup

from cluegiver.ui.kit.device import REGION, Task
from cluegiver.ui.kit.field import Field

# What a handler returns: a coroutine if it has to wait for something.
HandlerResult = Task | None
Action = Callable[[], HandlerResult]


class Binding(NamedTuple):
    """`call` takes the control's value: its text, its option or its file."""

    source: tuple[object, ...]
    call: Callable[[Any], HandlerResult]


class Rendered(NamedTuple):
    # The fixed HTML, with the number of a region between each two pieces.
    pieces: list[str]
    regions: list[Callable[[], str]]
    bindings: dict[str, Binding]
    fields: list[Field]

    @property
    def html(self) -> str:
        """The whole HTML, with each region rendered afresh."""
        pieces = self.pieces.copy()
        pieces[1::2] = (self.regions[int(number)]() for number in pieces[1::2])
        return REGION.join(pieces)


_rendering: list[Rendered] = []


def render(view: Callable[[], Node]) -> Rendered:
    _rendering.append(rendered := Rendered([], [], {}, []))
    try:
        rendered.pieces.extend("".join(h.fragment[view()].iter_chunks()).split(REGION))
        return rendered
    finally:
        _rendering.pop()


def region(html: Callable[[], str]) -> Markup:
    """An element with an id that changes often, and is redrawn alone. `html` may bind nothing."""
    regions = _rendering[-1].regions
    regions.append(html)
    return Markup(f"{REGION}{len(regions) - 1}{REGION}")


def bind(
    call: Callable[[Any], HandlerResult], method: Callable[..., object], *values: object
) -> str:
    """The id of a control that calls `method`. It is the same in every frame and every visit."""
    if isinstance(method, partial):
        values, method = (*method.args, *values), method.func
    name, source, bindings = method.__name__, (method, values), _rendering[-1].bindings
    control = f"{name}-{crc32(ascii(values).encode()):x}" if values else name
    while control in bindings and bindings[control].source != source:
        control += "-"
    bindings[control] = Binding(source, call)
    return control


def show_field(field: Field) -> None:
    _rendering[-1].fields.append(field)
