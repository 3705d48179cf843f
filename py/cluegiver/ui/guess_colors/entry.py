"""The `GameModule` of Guess the colors: what the rest of the app calls."""

from htpy import Node

from cluegiver.cards.colors import load_color_deck
from cluegiver.history.history import HighScore
from cluegiver.play.guess_colors import GIVEN_CLUES, GUESS_COLORS
from cluegiver.text import N_, _
from cluegiver.ui.color_combo.face_up import board_content
from cluegiver.ui.color_combo.rules_page import points_table, zebra_example
from cluegiver.ui.color_combo.texts import CARD_COUNTS_HINT
from cluegiver.ui.common.game.module import GameModule
from cluegiver.ui.common.game.new_game import start_solo_game
from cluegiver.ui.common.rules_dialog import rules_intro, rules_sections
from cluegiver.ui.common.services import Services
from cluegiver.ui.guess_colors import GAME_INFO
from cluegiver.ui.guess_colors.screen import new_game, open_game

_SECTIONS = {
    N_("A turn"): (
        N_("The app picks two secret colors, and gives you a clue of one word."),
        N_("Each clue says how many of the hidden colors it is about."),
        N_("After each clue, pick one color or two, or tap “Don’t know”."),
        N_("A right color is turned face up. A wrong one costs nothing."),
        N_("You get up to five clues. If both cards are the same color, the app tells you."),
        CARD_COUNTS_HINT,
    ),
    N_("The final"): (
        N_(
            "After ten rounds comes the final, with three colors and double points. A perfect "
            "game scores 60."
        ),
    ),
}


async def set_up(services: Services) -> None:
    async def begin() -> None:
        deck = await services.navigator.waiting_for(load_color_deck(services.navigator.device))
        await new_game(services, deck)

    await start_solo_game(services, GAME_INFO, begin)


def rules_page() -> Node:
    aim = _("Guess two secret colors from as few clues as you can.")
    example = _("If the clue is “Zebra”, you might pick black and white.")
    return [rules_intro(aim, example, zebra_example()), rules_sections(_SECTIONS), points_table()]


def high_score_title(high_score: HighScore) -> str | None:
    # Translators: the title of a high score. 60 is the most points possible.
    return _("Guess the colors, out of 60") if high_score.kind == GUESS_COLORS.id else None


MODULE = GameModule(
    GUESS_COLORS, set_up, open_game, rules_page, board_content, high_score_title, (GIVEN_CLUES,)
)
