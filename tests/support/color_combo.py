"""Helpers that set up games of Color Combo and play moves written as short strings."""

from functools import cache

from cluegiver.cards.color_clues import color_clues_path, read_color_clues
from cluegiver.cards.colors import COLOR_DECK_PATH, read_color_deck
from cluegiver.games.color_combo import rules
from cluegiver.games.color_combo.moves import Deal, Guess, Hide, Next, Steal, Toss
from cluegiver.games.color_combo.state import HouseRules, Setup, Stealing
from support.device import ROOT
from support.taboo import teams

DECK = read_color_deck((ROOT / COLOR_DECK_PATH).read_text(encoding="utf-8"))


@cache
def clue_list(language):
    return read_color_clues((ROOT / color_clues_path(language)).read_text(encoding="utf-8"))


def start(*sizes, first=0, **options):
    state = rules.start(Setup(teams(*sizes), DECK, HouseRules(**options)))
    return rules.apply(state, Toss(first)) if len(sizes) == 2 else state


def apply(state, *moves):
    for move in moves:
        state = rules.apply(state, move)
    return state


def draw(state, colors):
    return apply(state, rules.legal_moves(state)[0], *map(Deal, colors.split()))


def guesses(play):
    """`2:Red Blue;1:?` is a two-word clue answered "Red, Blue", then one answered "don't know"."""
    clues = (clue.split(":") for clue in play.split(";"))
    return [Guess(int(words), tuple(named.strip("?").split())) for words, named in clues]


def play_turn(state, colors, play, steal=""):
    state = apply(draw(state, colors), Hide(), *guesses(play))
    if steal or isinstance(state.phase, Stealing):
        state = apply(state, Steal(tuple(steal.split())))
    return apply(state, Next())
