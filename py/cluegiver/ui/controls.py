"""The controls that views are made of, and how they name their handlers."""

from collections.abc import Callable, Iterable, Mapping, Sequence

import htpy as h
from htpy import Attribute, Node
from markupsafe import Markup

from cluegiver.ui.device import REGION, Task
from cluegiver.ui.icons import Icon, icon

# An `on_…` method of the app, the screen or the dialog. It takes the control's value.
Handler = Callable[[str], Task | None]
HANDLER_PREFIX = "on_"


def _name(handler: Handler | str) -> str:
    return handler if isinstance(handler, str) else handler.__name__.removeprefix(HANDLER_PREFIX)


def taps(handler: Handler | str, arg: object = "") -> dict[str, Attribute]:
    """Attributes that send a tap to `handler`."""
    return {"data-action": _name(handler), "data-arg": str(arg) or None}


def _types(handler: Handler, enter: Handler | None = None) -> dict[str, Attribute]:
    """Attributes that send a field's text to `handler`, and its Enter key to `enter`."""
    return {"data-input": _name(handler), "data-enter": enter and _name(enter)}


def button(
    label: str,
    handler: Handler | str,
    arg: object = "",
    *,
    look: str = "",
    symbol: Icon | None = None,
    **attributes: Attribute,
) -> Node:
    return h.button(taps(handler, arg), type="button", class_=f"button {look}", **attributes)[
        symbol and icon(symbol), h.span(".label", dir="auto")[label]
    ]


def primary(
    label: str, handler: Handler | str, arg: object = "", *, symbol: Icon | None = None
) -> Node:
    """The one button that moves things on. It takes the focus when its screen appears."""
    return button(label, handler, arg, look="primary", symbol=symbol, data_focus=True)


def pressed(on: bool) -> str:
    return "true" if on else "false"


def switch(label: str, handler: Handler, arg: object = "", *, on: bool) -> Node:
    return h.label(".switch")[
        h.input(taps(handler, arg), type="checkbox", checked=on), h.span[label]
    ]


def _field_id(label: str) -> str:
    return "field-" + "-".join(label.lower().split())


def _field(label: str, control: Node, beside: Node = None) -> Node:
    return h.div(".field")[
        h.label(for_=_field_id(label))[label], h.div(".row.tight")[control, beside]
    ]


def text_field(
    label: str,
    handler: Handler,
    text: str,
    *,
    enter: Handler | None = None,
    rows: int = 0,
    beside: Node = None,
    **attributes: Attribute,
) -> Node:
    """A field for one line, or with `rows` for several."""
    attributes |= _types(handler, enter) | {
        "id": _field_id(label),
        "dir": "auto",
        "autocomplete": "off",
    }
    # HTML drops a text area's first newline, so it gets one to drop.
    area = h.textarea(attributes, rows=rows)["\n", text]
    return _field(label, area if rows else h.input(attributes, type="text", value=text), beside)


def choice(label: str, handler: Handler, options: Mapping[str, str], chosen: str) -> Node:
    """A drop-down list. `options` maps each value to its text."""
    entries = (
        h.option(value=value, selected=value == chosen)[text] for value, text in options.items()
    )
    return _field(label, h.select(_types(handler), id=_field_id(label))[entries])


def file_field(label: str, handler: Handler) -> Node:
    # No `accept`: iPadOS greys out files whose type it does not know, whatever their ending.
    return h.label(".button.file")[
        icon("upload"), label, h.input({"data-file": _name(handler)}, type="file")
    ]


def fold(
    title: str, summary: str, handler: Handler, arg: object, content: Callable[[], Node] | None
) -> Node:
    """A panel, folded unless it has content. Morphing would close a `<details>`."""
    return h.section(".panel.fold")[
        h.div(".fold-head")[
            h.button(
                ".stretched",
                taps(handler, arg),
                type="button",
                aria_expanded=pressed(content is not None),
            )[title, icon("chevron-down")],
            h.p(".hint")[summary],
        ],
        content and content(),
    ]


def grid(headings: Sequence[str], rows: Iterable[Sequence[str | int]]) -> Node:
    return h.table(".score-sheet.grid")[
        h.thead[h.tr[(h.th(scope="col")[heading] for heading in headings)]],
        h.tbody[(h.tr[(h.td[h.bdi[cell]] for cell in row)] for row in rows)],
    ]


def problem(text: str) -> Node:
    """Why something cannot be done."""
    return text and h.p(".problem", role="alert")[icon("triangle-alert"), h.span[text]]


def note(text: str, symbol: Icon = "info") -> Node:
    return h.p(".note")[icon(symbol), h.span[text]]


def page(title: str, *content: Node, footer: Node = None) -> Node:
    """A screen outside a game: a way back, a title, and a body that may scroll."""
    return [
        h.header(".page-head")[
            button("Back", "back", look="quiet", symbol="arrow-left"), h.h1(dir="auto")[title]
        ],
        h.div(".page-body")[content],
        footer and h.footer(".page-foot")[footer],
    ]


def region(element: h.Element) -> Node:
    """Mark a part that changes often. Replacing it alone is cheaper than morphing the screen."""
    return [Markup(REGION), element, Markup(REGION)]


def to_html(element: h.Element) -> str:
    """Plain text, since `str(element)` is markup that escapes whatever is added to it."""
    return "".join(element.iter_chunks())


def counted(number: int, one: str, many: str) -> str:
    """Pick the phrase that suits a number, and put the number in its `{}`."""
    return (one if number == 1 else many).format(f"{number:,}")


def score_line(scores: tuple[int, ...]) -> str:
    return "–".join(map(str, scores))
