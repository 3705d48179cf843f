"""The icons in use. The build puts just these into the page."""

from functools import cache
from typing import Literal

from markupsafe import Markup

Icon = Literal[
    "arrow-left",
    "arrow-left-right",
    "ban",
    "book-open",
    "brain",
    "check",
    "chevron-down",
    "coffee",
    "cooking-pot",
    "copy",
    "download",
    "eye",
    "eye-off",
    "flag",
    "gavel",
    "ghost",
    "history",
    "house",
    "info",
    "layers",
    "leaf",
    "minus",
    "moon",
    "palette",
    "pause",
    "pencil",
    "plane",
    "play",
    "plus",
    "printer",
    "rabbit",
    "rotate-ccw",
    "settings",
    "share-2",
    "shuffle",
    "skip-forward",
    "star",
    "sun",
    "timer",
    "trash",
    "triangle-alert",
    "trophy",
    "undo-2",
    "upload",
    "users",
    "volume-2",
    "volume-x",
    "x",
]


@cache
def icon(name: Icon) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>').format(name)
