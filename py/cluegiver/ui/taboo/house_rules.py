"""Taboo's house rules: the form that sets them, and the words that name them."""

import htpy as h
from htpy import Node

from cluegiver.games.taboo.state import HouseRules
from cluegiver.ui.controls import Handler, choice, counted, switch
from cluegiver.ui.sides import TEAM_NAMES

_PRINTED = HouseRules()
_Options = dict[int | None, str]
_SECONDS: _Options = {n: f"{n} seconds" for n in (15, 20, 30, 45, 60, 75, 90, 120, 150, 180)}
_TURNS: _Options = {n: counted(n, "{} turn", "{} turns") for n in range(1, 6)}
_PASSES: _Options = {
    n: counted(n, "{} free pass a turn", "{} free passes a turn") for n in (1, 2, 3)
}
_FORBIDDEN: _Options = {
    n: counted(n, "{} forbidden word", "{} forbidden words") for n in (4, 3, 2, 1, 0)
}


def changed(house: HouseRules, setting: str) -> HouseRules:
    """Apply a control's value, such as `seconds 90` or `free_passes None`."""
    name, _, text = setting.partition(" ")
    number = int(text) if text.isdecimal() else None
    first, second = house.forbidden
    return {
        "seconds": house._replace(seconds=number),
        "turns_each": house._replace(turns_each=number or 1),
        "free_passes": house._replace(free_passes=number),
        "forbidden-0": house._replace(forbidden=(number, second)),
        "forbidden-1": house._replace(forbidden=(first, number)),
        "hints": house._replace(hints=not house.hints),
    }.get(name, house)


def form(house: HouseRules, teams: int, handler: Handler) -> Node:
    def pick(label: str, name: str, options: _Options, now: int | None) -> Node:
        values = {f"{name} {value}": text for value, text in options.items()}
        return choice(label, handler, values, f"{name} {now}")

    passes = {0: "A point to the other team", **_PASSES, None: "All free"}
    labels = [f"Forbidden words for {name}" for name in TEAM_NAMES]
    return [
        h.div(".choices")[
            pick("Turn length", "seconds", {**_SECONDS, None: "No clock"}, house.seconds),
            pick("Turns for each player", "turns_each", _TURNS, house.turns_each),
            teams > 1 and pick("Passes", "free_passes", passes, house.free_passes),
            (
                pick(label, f"forbidden-{side}", {None: "All", **_FORBIDDEN}, house.forbidden[side])
                for side, label in enumerate(labels if teams > 1 else ["Forbidden words"])
            ),
        ],
        switch("Show the forbidden words as hints to use", handler, "hints", on=house.hints),
    ]


def named(house: HouseRules, teams: int) -> list[str]:
    """A phrase for each rule that differs from the printed ones."""
    phrases = []
    if house.seconds != _PRINTED.seconds:
        phrases.append(f"{house.seconds} seconds a turn" if house.seconds else "No clock")
    if house.turns_each != _PRINTED.turns_each:
        phrases.append(f"{house.turns_each} turns for each player")
    if teams > 1 and house.free_passes != _PRINTED.free_passes:
        phrases.append(_PASSES.get(house.free_passes, "All passes are free"))
    for name, limit in zip(TEAM_NAMES, house.forbidden[:teams], strict=False):
        if limit in _FORBIDDEN:
            phrases.append(f"{name}: {_FORBIDDEN[limit]}" if teams > 1 else _FORBIDDEN[limit])
    if house.hints:
        phrases.append("The words under each card are hints to use")
    return phrases
