"""The shapes that many screens and dialogs have."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from cluegiver.text import _
from cluegiver.ui.kit.controls import button, pressed, taps
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.parts import problem
from cluegiver.ui.kit.stage import Dialog, Screen, Stage
from cluegiver.ui.kit.wiring import Action, Handled


def page(
    screen: Screen, title: str, *content: Node, tools: Node = None, footer: Node = None
) -> Node:
    """A screen outside a game: a way back, a title, and a body that may scroll."""
    return [
        h.header(".page-head")[
            button(_("Back"), screen.back, look="quiet slim", symbol="arrow-left"),
            h.h1(dir="auto")[title],
            tools,
        ],
        h.div("#page-body.page-body.scroll")[content],
        footer and h.footer("#page-foot.page-foot")[footer],
    ]


def sheet(dialog: Dialog) -> Node:
    return h.div("#sheet", class_=["sheet", dialog.look])[
        h.header[
            h.h2("#dialog-title", dir="auto")[dialog.title],
            button(_("Close"), dialog.dismiss, look="quiet bare", symbol="x"),
        ],
        dialog.body(),
    ]


class SubScreen(Screen):
    """A screen that goes back to the one it was opened from, drafts and all."""

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.stage)
        self.parent = parent

    def back(self) -> Handled:
        self.stage.show(self.parent)
        return self.parent.refresh()


class Folds:
    """Panels of which one at most is unfolded. Morphing would close a `<details>`."""

    def __init__(self, unfolded: object = None) -> None:
        self.unfolded = unfolded

    def toggle(self, key: object) -> None:
        self.unfolded = None if self.unfolded == key else key

    def panel(
        self,
        key: object,
        title: str,
        summary: str,
        content: Callable[[], Node],
        toggle: Action | None = None,
    ) -> Node:
        is_open = self.unfolded == key
        return h.section(id=f"fold-{key}", class_=["panel", "fold", {"open": is_open}])[
            h.div(".fold-head")[
                h.button(
                    ".stretched",
                    taps(toggle) if toggle else taps(self.toggle, key),
                    type="button",
                    aria_expanded=pressed(is_open),
                )[title, icon("chevron-down")],
                h.p(".hint")[summary],
            ],
            is_open and content(),
        ]


class Question(Dialog):
    """Asks before something is lost. Each answer but Cancel closes it and does its action."""

    # Low on the screen, away from where the next one's secret or clock is asked for.
    look = "low"

    def __init__(
        self,
        stage: Stage,
        title: str,
        text: str,
        *answers: tuple[str, Action],
        look: str = "danger",
    ) -> None:
        super().__init__(stage, title)
        self._text, self._answers, self._answer_look = text, answers, look

    def answer(self, number: int) -> Handled:
        self.stage.close()
        return self._answers[number][1]()

    def body(self) -> Node:
        return [
            h.p[self._text],
            h.div(".row.end")[
                button(_("Cancel"), self.dismiss, data_focus=True),
                (
                    button(label, self.answer, number, look=self._answer_look)
                    for number, (label, _action) in enumerate(self._answers)
                ),
            ],
        ]


def refusal(text: str) -> Node:
    """A place that stays, so that the fields after it are not moved while someone types."""
    return h.div(".refusal")[problem(text)]
