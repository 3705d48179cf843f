"""What the colors are called. Their English names are their ids, and are what is stored."""

from collections.abc import Callable

from cluegiver.text import pgettext

_NAMES: dict[str, Callable[[], str]] = {
    # Translators: each color's name stands on a small card, so keep it to one short word.
    "Blue": lambda: pgettext("color", "Blue"),
    "Red": lambda: pgettext("color", "Red"),
    "Yellow": lambda: pgettext("color", "Yellow"),
    "Black": lambda: pgettext("color", "Black"),
    "Green": lambda: pgettext("color", "Green"),
    "Orange": lambda: pgettext("color", "Orange"),
    "Purple": lambda: pgettext("color", "Purple"),
    "White": lambda: pgettext("color", "White"),
    "Gray": lambda: pgettext("color", "Gray"),
    "Brown": lambda: pgettext("color", "Brown"),
    "Gold": lambda: pgettext("color", "Gold"),
    "Silver": lambda: pgettext("color", "Silver"),
    "Olive": lambda: pgettext("color", "Olive"),
    # Translators: a dark brownish red.
    "Maroon": lambda: pgettext("color", "Maroon"),
    "Pink": lambda: pgettext("color", "Pink"),
    # Translators: a dark greenish blue.
    "Teal": lambda: pgettext("color", "Teal"),
    "Peach": lambda: pgettext("color", "Peach"),
    # Translators: a light sandy brown, such as beige.
    "Tan": lambda: pgettext("color", "Tan"),
}


def color_name(color: str) -> str:
    return _NAMES[color]() if color in _NAMES else color
