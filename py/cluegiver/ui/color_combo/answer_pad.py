"""Entering an answer. The picked colors are the match's pending move, so a reload keeps them."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import htpy as h
from htpy import Node

from cluegiver.cards.colors import ColorDeck
from cluegiver.games.color_combo.moves import Guess, Steal
from cluegiver.games.color_combo.state import Guessing, Stealing, Turn
from cluegiver.text import _, interface_language, ngettext
from cluegiver.ui.color_combo.color_names import color_name
from cluegiver.ui.color_combo.swatches import color_class
from cluegiver.ui.common.game.screen import GameScreen
from cluegiver.ui.kit.bindings import region
from cluegiver.ui.kit.controls import aria_bool, button, on_tap
from cluegiver.ui.kit.icons import icon
from cluegiver.ui.kit.parts import error_text

# If any color has a longer name, a phone shows fewer and wider cards in a row.
MAX_SHORT_NAME_LENGTH = 6


class AnswerPad:
    """The color cards and the buttons under them, for one answer."""

    def __init__(self, screen: GameScreen[Any], next_clue: Callable[[], str] = str) -> None:
        """`next_clue` gives a sentence that a screen reader says after an answer's result."""
        self._screen, self._match, self._next_clue = screen, screen.match, next_clue
        self._phase: Guessing | Stealing
        # The answer that was already full when another color was tapped.
        self._full_draft: Guess | Steal | None = None

    def for_phase(self, phase: Guessing | Stealing) -> "AnswerPad":
        """Sets the phase whose answer is being entered, and returns this pad."""
        self._phase = phase
        return self

    @property
    def draft(self) -> Guess | Steal:
        blank = Steal(()) if isinstance(self._phase, Stealing) else Guess(1, ())
        pending = self._match.log.pending
        return pending if isinstance(pending, Guess | Steal) else blank

    def set_clue_size(self, words: int) -> None:
        self._match.set_pending(Guess(words, self.draft.colors))

    def pick(self, color: str) -> None:
        draft = self.draft
        others = tuple(each for each in draft.colors if each != color)
        if len(others) >= self._phase.turn.plan.hand_size:
            self._full_draft = draft
        else:
            colors = others if color in draft.colors else (*others, color)
            self._match.set_pending(replace(draft, colors=colors))

    def answer(self) -> None:
        self._send(self.draft)

    def dont_know(self) -> None:
        self._send(replace(self.draft, colors=()))

    def _send(self, answer: Guess | Steal) -> None:
        screen, scores = self._screen, self._match.scores
        if screen.navigator.is_double_tap("answer"):
            return
        found = [
            color_name(color) for color in answer.colors if color in self._phase.turn.unfound_colors
        ]
        screen.play(answer)
        if not self._match.outcome:
            screen.sounds.play("point" if found else "pass")
        if self._match.scores == scores:
            news = (
                _("Found: {colors}.", colors=", ".join(found))
                if found
                else _("No color was right.")
            )
            screen.navigator.device.announce(f"{news} {self._next_clue()}".strip())

    def answer_button(self, label: str) -> Node:
        is_empty = not self.draft.colors
        control = button(label, self.answer, css_class="primary", disabled=is_empty, id="answer")
        return region(partial(str, control))

    def dont_know_button(self) -> Node:
        return button(_("Don't know"), self.dont_know)

    def palette(self, deck: ColorDeck) -> Node:
        turn = self._phase.turn
        long = any(len(color_name(color)) > MAX_SHORT_NAME_LENGTH for color, _copies in deck)
        limit = ngettext(
            "You can only pick {n} color. Tap it again to change your mind.",
            "You can only pick {n} colors. Tap one again to change your mind.",
            turn.plan.hand_size,
        )
        return [
            h.div(class_=["palette", {"long": long}], role="group", aria_label=_("Colors"))[
                (self._swatch(turn, *each) for each in deck)
            ],
            self._full_draft is self.draft and error_text(limit),
        ]

    def _swatch(self, turn: Turn, color: str, copies: int) -> Node:
        """A color's button. A color that has been named fades, but may be named again."""
        found = color in turn.hand if color in turn.named_colors else None
        control, chosen = str(on_tap(self.pick, color)["data-action"]), color in self.draft.colors
        return region(
            partial(_swatch_html, interface_language(), control, color, copies, chosen, found)
        )


@lru_cache(maxsize=128)
def _swatch_html(
    _language: str, control: str, color: str, copies: int, chosen: bool, found: bool | None
) -> str:
    """Cached, since a pick changes only one. `found` is None until the color has been named."""
    named = found is not None
    swatch = h.div(
        id=f"swatch-{color}",
        class_=["swatch", color_class(color), {"chosen": chosen, "already-named": named}],
    )[
        h.button(
            data_action=control,
            type="button",
            aria_describedby=f"copies-{color}",
            aria_pressed=aria_bool(chosen),
        )[color_name(color), (chosen or named) and icon("check" if chosen or found else "x")],
        h.small(id=f"copies-{color}")[
            ngettext("{n} card", "{n} cards", copies),
            # Translators: said of a color that was guessed right.
            named and [" ", h.span(".sr-only")[_("Found") if found else _("Wrong")]],
        ],
    ]
    return str(swatch)
