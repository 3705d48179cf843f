"""Taboo's house rules: the form that sets them, and the words that describe them."""

from functools import partial

import htpy as h
from htpy import Node

from cluegiver.games.taboo.state import MAX_ROUNDS, MAX_TURNS_EACH, HouseRules
from cluegiver.play.taboo.codec import SETUP_OPTIONS
from cluegiver.players.sides import Sides
from cluegiver.storage.store import Store
from cluegiver.text import _, ngettext
from cluegiver.ui.kit.controls import drop_down, switch

# The turns for each player, and a number of rounds that overrides them unless it is None.
GameLength = tuple[int, int | None]

_STANDARD = HouseRules()
_SECONDS = (15, 20, 30, 45, 60, 75, 90, 120, 150, 180, None)
_GAME_LENGTHS: list[GameLength] = [
    *((turns, None) for turns in range(1, MAX_TURNS_EACH + 1)),
    *((1, rounds) for rounds in range(1, MAX_ROUNDS + 1)),
]


def _turn_length_label(seconds: int | None) -> str:
    return _("No timer") if seconds is None else ngettext("{n} second", "{n} seconds", seconds)


def _game_length_of(house: HouseRules) -> GameLength:
    return (1, house.rounds) if house.rounds else (house.turns_each, None)


def _game_length_label(turns: int, rounds: int | None) -> str:
    if rounds:
        return ngettext("{n} round", "{n} rounds", rounds)
    if turns == 1:
        return _("Everyone gives clues once")
    return ngettext("Everyone gives clues {n} time", "Everyone gives clues {n} times", turns)


def _passes_label(free: int | None) -> str:
    if free is None:
        return _("All passes are free")
    if free == 0:
        return _("A pass gives a point away")
    return ngettext("{n} free pass a turn", "{n} free passes a turn", free)


def _forbidden_limit_label(limit: int | None) -> str:
    if limit is None:
        # Translators: all of a card's forbidden words.
        return _("All")
    return (
        ngettext("{n} forbidden word", "{n} forbidden words", limit)
        if limit
        else _("No forbidden words")
    )


def _teams_with_a_limit(sides: Sides) -> tuple[str, ...]:
    """Outside a team game everyone has one limit on forbidden words, which needs no name."""
    return sides.labels if sides.kind == "teams" else ("",)


class HouseForm:
    """The house rules form of the setup screen. Each change is stored at once."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def house(self) -> HouseRules:
        return self._store.read(SETUP_OPTIONS).house

    def save(self, house: HouseRules) -> None:
        self._store.write(SETUP_OPTIONS, self._store.read(SETUP_OPTIONS)._replace(house=house))

    def set_seconds(self, seconds: int | None) -> None:
        self.save(self.house._replace(seconds=seconds))

    def set_game_length(self, length: GameLength) -> None:
        self.save(self.house._replace(turns_each=length[0], rounds=length[1]))

    def set_free_passes(self, passes: int | None) -> None:
        self.save(self.house._replace(free_passes=passes))

    def set_forbidden_limit(self, team: int, limit: int | None) -> None:
        limits = self.house.forbidden
        self.save(self.house._replace(forbidden=(*limits[:team], limit, *limits[team + 1 :])))

    def toggle_hints(self) -> None:
        self.save(self.house._replace(hints=not self.house.hints))

    def toggle_pictures(self) -> None:
        self.save(self.house._replace(pictures=not self.house.pictures))

    def toggle_hot_seat(self) -> None:
        self.save(self.house._replace(hot_seat=not self.house.hot_seat))

    def view(self, sides: Sides) -> Node:
        house = self.house
        timers = {n: _turn_length_label(n) for n in _SECONDS}
        lengths = {each: _game_length_label(*each) for each in _GAME_LENGTHS}
        passes = {n: _passes_label(n) for n in (0, 1, 2, 3, None)}
        limits = {n: _forbidden_limit_label(n) for n in (None, 4, 3, 2, 1, 0)}
        return [
            h.div(".choices")[
                drop_down(_("Turn length"), self.set_seconds, timers, house.seconds),
                drop_down(_("Game length"), self.set_game_length, lengths, _game_length_of(house)),
                sides.compete
                # Translators: a house rule: how many cards may be skipped for free.
                and drop_down(_("Passes"), self.set_free_passes, passes, house.free_passes),
                not house.hints
                and (
                    drop_down(
                        _("Forbidden words for {team}", team=name)
                        if name
                        else _("Forbidden words"),
                        partial(self.set_forbidden_limit, side),
                        limits,
                        house.forbidden[side],
                    )
                    for side, name in enumerate(_teams_with_a_limit(sides))
                ),
            ],
            switch(_("Hot seat"), self.toggle_hot_seat, on=house.hot_seat),
            h.p(".hint")[
                _("One player guesses with their back to the screen. Their team gives the clues.")
            ],
            switch(_("Use the forbidden words as hints"), self.toggle_hints, on=house.hints),
            switch(_("Show pictures on the cards"), self.toggle_pictures, on=house.pictures),
        ]


def describe(house: HouseRules, sides: Sides, *, with_length: bool = False) -> list[str]:
    """A phrase for each rule that differs from the standard ones."""
    phrases = [_("Hot seat")] if house.hot_seat else []
    if house.seconds is None:
        phrases.append(_turn_length_label(None))
    elif house.seconds != _STANDARD.seconds:
        phrases.append(ngettext("{n} second a turn", "{n} seconds a turn", house.seconds))
    if with_length and _game_length_of(house) != _game_length_of(_STANDARD):
        phrases.append(_game_length_label(*_game_length_of(house)))
    if sides.compete and house.free_passes != _STANDARD.free_passes:
        phrases.append(_passes_label(house.free_passes))
    for name, limit in zip(_teams_with_a_limit(sides), house.forbidden, strict=False):
        if limit is not None and not house.hints:
            phrases.append(
                f"{name}: {_forbidden_limit_label(limit)}"
                if name
                else _forbidden_limit_label(limit)
            )
    if house.hints:
        phrases.append(_("You may use the other words on the card as hints"))
    if house.pictures:
        phrases.append(_("Cards show their pictures"))
    return phrases
