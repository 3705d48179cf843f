"""The names of players and teams: reading what was typed, checking it and showing it."""

import re
from collections.abc import Iterable

from cluegiver.cards.typed import name_key, tidy
from cluegiver.games.protocol import Player
from cluegiver.text import _

MAX_NAME = 30
# Commas in any script, semicolons and tabs.
_SEPARATORS = "[,;\t\uff0c\u3001\u060c]"
# Two lines of two names are more often two couples than a “Smith, John” class register.
MIN_REGISTER_LINES = 3


class RosterError(Exception):
    """A change was refused. The message is for the players."""


def player_name(player: Player) -> str:
    return player.name or _("Player {number}", number=player.id)


def team_name(side: int, name: str = "") -> str:
    # Translators: {letter} is A, B, C and so on.
    return name or _("Team {letter}", letter="ABCDEF"[side])


def join_names(names: Iterable[str]) -> str:
    """With commas, unless a name such as “Smith, John” holds one."""
    names = list(names)
    return (" · " if any("," in name for name in names) else ", ").join(names)


def group_name(players: Iterable[Player]) -> str:
    """Joins the players' names in sorted order. Empty if none has a name."""
    return join_names(sorted(player.name for player in players if player.name))


def split_names(text: str) -> list[list[str]]:
    """The names on each line that has any. Raises `RosterError` if all are invisible."""
    lines = (re.split(_SEPARATORS, line) for line in text.splitlines())
    names = [found for line in lines if (found := [name for name in map(tidy, line) if name])]
    if not names and re.sub(_SEPARATORS, "", text).strip():
        raise RosterError(_("Type a name first."))
    return names


def is_class_register(lines: list[list[str]], min_lines: int) -> bool:
    """Whether the lines look like “Smith, John”, with one person on each."""
    pairs = sum(len(line) == 2 for line in lines)
    return (
        len(lines) >= min_lines
        and all(len(line) <= 2 for line in lines)
        and pairs > len(lines) - pairs
    )


def same_name_error(name: str) -> RosterError:
    return RosterError(
        _("You typed the same name twice: “{name}”. Add a letter to tell them apart.", name=name)
    )


def check_names(names: Iterable[str]) -> None:
    """Raises `RosterError` unless these names can be told apart and fit the screen."""
    taken = set()
    for name in names:
        if len(name) > MAX_NAME:
            raise RosterError(
                _(
                    "“{name}…” is longer than {limit} letters. Shorten it, or put commas between "
                    "names.",
                    name=name[:MAX_NAME],
                    limit=MAX_NAME,
                )
            )
        if name_key(name) in taken:
            raise same_name_error(name)
        taken.add(name_key(name))
