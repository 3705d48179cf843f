"""Taboo's house rules: the form that sets them, and the words that name them."""

from functools import partial

import htpy as h
from htpy import Node

from cluegiver.games.taboo.state import HouseRules
from cluegiver.play.taboo.options import SETUP_OPTIONS
from cluegiver.players.sides import Sides
from cluegiver.storage.store import Store
from cluegiver.text import _, ngettext
from cluegiver.ui.kit.controls import drop_down, switch

_PRINTED = HouseRules()
_SECONDS = (15, 20, 30, 45, 60, 75, 90, 120, 150, 180, None)


def _clock(seconds: int | None) -> str:
    return _("No clock") if seconds is None else ngettext("{n} second", "{n} seconds", seconds)


def _rounds(rounds: int | None) -> str:
    if rounds is None:
        return _("Until everyone has given")
    return ngettext("{n} round", "{n} rounds", rounds)


def _passes(free: int | None) -> str:
    if free is None:
        return _("All passes are free")
    if free == 0:
        return _("A point to the watching team")
    return ngettext("{n} free pass a turn", "{n} free passes a turn", free)


def _forbidden(limit: int | None) -> str:
    return (
        _("All") if limit is None else ngettext("{n} forbidden word", "{n} forbidden words", limit)
    )


class HouseForm:
    """A part of setup. Each change is stored at once."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def house(self) -> HouseRules:
        return self._store.read(SETUP_OPTIONS).house

    def choose(self, house: HouseRules) -> None:
        self._store.write(SETUP_OPTIONS, self._store.read(SETUP_OPTIONS)._replace(house=house))

    def set_seconds(self, seconds: int | None) -> None:
        self.choose(self.house._replace(seconds=seconds))

    def set_rounds(self, rounds: int | None) -> None:
        self.choose(self.house._replace(rounds=rounds))

    def set_turns_each(self, turns: int) -> None:
        self.choose(self.house._replace(turns_each=turns))

    def set_free_passes(self, passes: int | None) -> None:
        self.choose(self.house._replace(free_passes=passes))

    def set_forbidden(self, team: int, limit: int | None) -> None:
        limits = self.house.forbidden
        self.choose(self.house._replace(forbidden=(*limits[:team], limit, *limits[team + 1 :])))

    def toggle_hints(self) -> None:
        self.choose(self.house._replace(hints=not self.house.hints))

    def toggle_pictures(self) -> None:
        self.choose(self.house._replace(pictures=not self.house.pictures))

    def view(self, sides: Sides) -> Node:
        house, teams = self.house, sides.kind == "teams"
        clocks = {n: _clock(n) for n in _SECONDS}
        rounds = {n: _rounds(n) for n in (None, *range(1, 11))}
        turns = {n: ngettext("{n} turn", "{n} turns", n) for n in range(1, 6)}
        passes = {n: _passes(n) for n in (0, 1, 2, 3, None)}
        limits = {n: _forbidden(n) for n in (None, 4, 3, 2, 1, 0)}
        return [
            h.div(".choices")[
                drop_down(_("Turn length"), self.set_seconds, clocks, house.seconds),
                drop_down(_("Rounds"), self.set_rounds, rounds, house.rounds),
                house.rounds is None
                and drop_down(
                    _("Turns for each player"), self.set_turns_each, turns, house.turns_each
                ),
                teams and drop_down(_("Passes"), self.set_free_passes, passes, house.free_passes),
                not house.hints
                and (
                    drop_down(
                        _("Forbidden words for {team}", team=name)
                        if teams
                        else _("Forbidden words"),
                        partial(self.set_forbidden, side),
                        limits,
                        house.forbidden[side],
                    )
                    for side, name in enumerate(sides.labels)
                ),
            ],
            switch(
                _("Show the forbidden words as hints to use"), self.toggle_hints, on=house.hints
            ),
            switch(
                _("Show pictures on the cards that have one"),
                self.toggle_pictures,
                on=house.pictures,
            ),
        ]


def named(house: HouseRules, sides: Sides) -> list[str]:
    """A phrase for each rule that differs from the printed ones."""
    phrases, teams = [], sides.kind == "teams"
    if house.seconds is None:
        phrases.append(_clock(None))
    elif house.seconds != _PRINTED.seconds:
        phrases.append(ngettext("{n} second a turn", "{n} seconds a turn", house.seconds))
    if house.rounds:
        phrases.append(_rounds(house.rounds))
    elif house.turns_each != _PRINTED.turns_each:
        turns = house.turns_each
        phrases.append(ngettext("{n} turn for each player", "{n} turns for each player", turns))
    if teams and house.free_passes != _PRINTED.free_passes:
        phrases.append(_passes(house.free_passes))
    for name, limit in zip(sides.labels, house.forbidden, strict=False):
        if limit is not None and not house.hints:
            phrases.append(f"{name}: {_forbidden(limit)}" if teams else _forbidden(limit))
    if house.hints:
        phrases.append(_("The words under each card are hints to use"))
    if house.pictures:
        phrases.append(_("Cards show their pictures"))
    return phrases
