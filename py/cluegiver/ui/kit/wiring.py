"""Joins controls to methods. Only a control that is on the screen can be pressed."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple
from zlib import crc32

import htpy as h
from htpy import Node
from markupsafe import Markup

from cluegiver.ui.kit.device import Task
from cluegiver.ui.kit.field import Field

# What a handler returns: a coroutine if it has to wait for something.
Handled = Task | None
Action = Callable[[], Handled]


class Wire(NamedTuple):
    """`call` takes the control's value: its text, its option or its file."""

    source: tuple[object, ...]
    call: Callable[[Any], Handled]


class Rendered(NamedTuple):
    html: str
    wires: dict[str, Wire]
    fields: list[Field]


_NOTHING = Rendered("", {}, [])
_rendering: list[Rendered] = []


def render(view: Callable[[], Node]) -> Rendered:
    _rendering.append(Rendered("", {}, []))
    try:
        html = "".join(h.fragment[view()].iter_chunks())
        return _rendering[-1]._replace(html=html)
    finally:
        _rendering.pop()


def reuse(rendered: Rendered) -> Markup:
    """Put a part that was rendered earlier into the view that is being rendered."""
    _rendering[-1].wires.update(rendered.wires)
    _rendering[-1].fields.extend(rendered.fields)
    return Markup(rendered.html)


class Memo:
    """A part of a screen that is rendered again only when its key changes."""

    def __init__(self) -> None:
        self._key: object = self
        self._rendered = _NOTHING

    def __call__(self, key: object, view: Callable[[], Node]) -> Markup:
        if key != self._key:
            self._rendered, self._key = render(view), key
        return reuse(self._rendered)


def wire(call: Callable[[Any], Handled], method: Callable[..., object], *values: object) -> str:
    """The id of a control that calls `method`. It is the same in every frame and every visit."""
    if isinstance(method, partial):
        values, method = (*method.args, *values), method.func
    name, source, wires = method.__name__, (method, values), _rendering[-1].wires
    control = f"{name}-{crc32(ascii(values).encode()):x}" if values else name
    while control in wires and wires[control].source != source:
        control += "-"
    wires[control] = Wire(source, call)
    return control


def show_field(field: Field) -> None:
    _rendering[-1].fields.append(field)
