"""What several of Color Combo's screens say."""

from cluegiver.games.color_combo.state import State, TurnPlan
from cluegiver.games.protocol import Player
from cluegiver.games.teams import Mode
from cluegiver.play.color_combo.match import ColorMatch
from cluegiver.players.names import player_name
from cluegiver.text import N_, _, ngettext

NO_SPORTS = N_("No clues about sports teams")
SINGLE_WORDS = N_("Only one word in each clue")
NO_COLOR_NAMES = N_("Don’t say the color’s name.")
CARD_COUNTS_HINT = N_("The number by each color says how many of the 50 cards have that color.")


def word_count_text(words: int) -> str:
    return ngettext("{n} word", "{n} words", words)


def guesser_name(match: ColorMatch, plan: TurnPlan, giver: Player) -> str:
    if match.state.setup.mode is Mode.TOGETHER:
        return next(player_name(player) for player in match.teams[0] if player.id != giver.id)
    return match.sides.labels[plan.guessing_side]


def special_rules(state: State, side: int) -> list[str]:
    handicap = state.setup.handicap_for(side)
    rules = [
        _(rule) for rule, is_on in zip((NO_SPORTS, SINGLE_WORDS), handicap, strict=True) if is_on
    ]
    return [rule for rule in (*rules, state.setup.house.own) if rule.strip()]
