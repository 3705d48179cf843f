"""Layouts that many screens and dialogs share."""

from collections.abc import Callable

import htpy as h
from htpy import Attribute, Node

from cluegiver.text import _
from cluegiver.ui.kit.bindings import Action, HandlerResult
from cluegiver.ui.kit.controls import aria_bool, button, on_tap, text_field, tool_button
from cluegiver.ui.kit.field import Field
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.navigator import Dialog, Navigator, Screen
from cluegiver.ui.kit.parts import error_text


def page(
    screen: Screen, title: str, *content: Node, tools: Node = None, footer: Node = None
) -> Node:
    """A screen outside a game: a way back, a title, and a body that may scroll."""
    return [
        h.header(".page-head")[
            tool_button(_("Back"), screen.back, "arrow-left"),
            h.h1(dir="auto")[title],
            tools,
        ],
        h.div("#page-body.page-body.scroll")[content],
        footer and h.footer("#page-foot.page-foot")[footer],
    ]


def dialog_view(dialog: Dialog) -> Node:
    return h.div("#dialog-box", class_=["dialog-box", dialog.css_class])[
        h.header[
            h.h2("#dialog-title", dir="auto")[dialog.title],
            button(_("Close"), dialog.dismiss, css_class="quiet icon-only", icon_name="x"),
        ],
        dialog.body(),
    ]


class SubScreen(Screen):
    """A screen whose Back returns to its parent screen, with that screen's drafts intact."""

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.navigator)
        self.parent = parent

    def back(self) -> HandlerResult:
        self.navigator.show(self.parent)
        return self.parent.refresh()


class Accordion:
    """Panels of which one at most is unfolded. Morphing would close a `<details>`."""

    def __init__(self, unfolded: object = None) -> None:
        self.unfolded = unfolded
        # What to do when a panel folds, by its key.
        self.on_fold: dict[object, Callable[[], None]] = {}

    def toggle(self, key: object) -> None:
        if self.unfolded in self.on_fold:
            self.on_fold[self.unfolded]()
        self.unfolded = None if self.unfolded == key else key

    def panel(
        self,
        key: object,
        title: str,
        subtitle: str,
        content: Callable[[], Node],
        toggle: Action | None = None,
    ) -> Node:
        is_open = self.unfolded == key
        return h.section(id=f"fold-{key}", class_=["panel", "fold", {"open": is_open}])[
            h.div(".fold-head")[
                h.button(
                    ".stretched",
                    on_tap(toggle) if toggle else on_tap(self.toggle, key),
                    type="button",
                    aria_expanded=aria_bool(is_open),
                )[title, icon("chevron-down")],
                h.p(".hint")[subtitle],
            ],
            is_open and content(),
        ]


class ConfirmDialog(Dialog):
    """Asks before something is lost. Each answer but Cancel closes it and does its action."""

    # Low on the screen, so that a double tap cannot show the next screen's secret or start a turn.
    css_class = "low"

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        text: str,
        *answers: tuple[str, Action],
        css_class: str = "danger",
    ) -> None:
        super().__init__(navigator, title)
        self._text, self._answers, self._answer_class = text, answers, css_class

    def answer(self, number: int) -> HandlerResult:
        self.navigator.close()
        return self._answers[number][1]()

    def body(self) -> Node:
        return [
            h.p[self._text],
            h.div(".row.end")[
                button(_("Cancel"), self.dismiss, data_focus=True),
                (
                    button(label, self.answer, number, css_class=self._answer_class)
                    for number, (label, _action) in enumerate(self._answers)
                ),
            ],
        ]


def error_slot(text: str) -> Node:
    """An error's container. It is always there, so fields after it keep their focus on a redraw."""
    return h.div(".error-slot")[error_text(text)]


def field_form(label: str, field: Field, verb: str, send: Action, **attributes: Attribute) -> Node:
    """A field with the button that sends it, as Enter does, and its error."""
    send_button = button(verb, send, css_class="go")
    return [
        text_field(label, field, None, enter=send, rows=0, beside=send_button, **attributes),
        error_slot(field.error),
    ]
