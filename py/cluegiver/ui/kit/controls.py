"""The controls that views are made of. Each names a method, and passes it typed values."""

from collections.abc import Callable, Mapping
from typing import TypeVar, TypeVarTuple

import htpy as h
from htpy import Attribute, Node

from cluegiver.ui.kit.bindings import Action, HandlerResult, bind, show_field
from cluegiver.ui.kit.device import ChosenFile
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.icons import Icon, icon

_Values = TypeVarTuple("_Values")
_T = TypeVar("_T")


def on_tap(method: Callable[[*_Values], HandlerResult], *values: *_Values) -> dict[str, Attribute]:
    """Attributes that make a tap call `method`."""
    return {"data-action": bind(lambda _value: method(*values), method, *values)}


def button(
    label: str,
    method: Callable[[*_Values], HandlerResult],
    *values: *_Values,
    css_class: str = "",
    icon_name: Icon | None = None,
    disabled: bool = False,
    **attributes: Attribute,
) -> Node:
    binding = {"disabled": True} if disabled else on_tap(method, *values)
    if "primary" in css_class.split():
        attributes["data_testid"] = "primary"
    return h.button(binding, type="button", class_=f"button {css_class}", **attributes)[
        icon_name and icon(icon_name), h.span(".label", dir="auto")[label]
    ]


def primary(
    label: str,
    method: Callable[[*_Values], HandlerResult],
    *values: *_Values,
    icon_name: Icon | None = None,
) -> Node:
    """A screen's main button. It takes the focus when the screen appears."""
    return button(label, method, *values, css_class="primary", icon_name=icon_name, data_focus=True)


def tool_button(label: str, method: Action, icon_name: Icon) -> Node:
    """A quiet button for a page's head or foot. A phone shows only its icon."""
    return button(label, method, css_class="quiet icon-only-on-phones", icon_name=icon_name)


def aria_bool(on: bool) -> str:
    return "true" if on else "false"


def switch(
    label: str, method: Callable[[*_Values], HandlerResult], *values: *_Values, on: bool
) -> Node:
    return h.label(".switch")[
        h.input(on_tap(method, *values), type="checkbox", checked=on), h.span[label]
    ]


def stepper(value: str, fewer: Node, more: Node) -> Node:
    return h.div(".stepper")[fewer, h.output[value], more]


def _labelled(label: str, control_id: str, control: Node, beside: Node = None) -> Node:
    # Morphing keeps an element with an id, and with it the focus and the caret.
    return h.div(".field", id=f"{control_id}-box")[
        h.label(for_=control_id)[label], h.div(".row.tight")[control, beside]
    ]


def text_field(
    label: str,
    field: Field,
    changed: Action | None = None,
    *,
    enter: Action | None = None,
    rows: int = 0,
    beside: Node = None,
    **attributes: Attribute,
) -> Node:
    """A field for one line, or with `rows` for several. Its attributes stay as first drawn."""

    def typed(text: str) -> HandlerResult:
        field.on_input(text)
        return changed() if changed else None

    show_field(field)
    attributes |= {
        "id": field.id,
        "data-input": bind(typed, field.on_input, field.id),
        "data-enter": bind(lambda _text: enter(), enter) if enter else None,
        "dir": "auto",
        "autocomplete": "off",
    }
    control = h.textarea(rows=rows, **attributes) if rows else h.input(type="text", **attributes)
    return _labelled(label, field.id, control, beside)


def drop_down(
    label: str,
    method: Callable[[_T], HandlerResult],
    options: Mapping[_T, str],
    chosen: _T,
    **attributes: Attribute,
) -> Node:
    """A drop-down list. `options` maps each value to its text."""
    values = {str(value): value for value in options}
    control = bind(lambda text: method(values[text]) if text in values else None, method)
    entries = (
        h.option(value=str(value), selected=value == chosen)[text]
        for value, text in options.items()
    )
    select = h.select({"data-choice": control}, id=f"choice-{control}", **attributes)[entries]
    return _labelled(label, f"choice-{control}", select)


def file_field(label: str, method: Callable[[ChosenFile], HandlerResult]) -> Node:
    # No `accept`: iPadOS greys out files whose type it does not know, whatever their ending.
    return h.label(".button.file")[
        icon("upload"), label, h.input({"data-file": bind(method, method)}, type="file")
    ]
