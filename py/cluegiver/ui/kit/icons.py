"""The icons in use. The build puts just these into the page."""

from functools import cache
from typing import Literal

from markupsafe import Markup

Icon = Literal[
    "arrow-left",
    "arrow-left-right",
    "arrow-right",
    "award",
    "ban",
    "book-open",
    "check",
    "chevron-down",
    "copy",
    "diamond",
    "download",
    "drama",
    "ear",
    "eye",
    "eye-off",
    "flag",
    "folder-open",
    "gavel",
    "heart",
    "history",
    "house",
    "image",
    "info",
    "languages",
    "layers",
    "lightbulb",
    "message-circle",
    "minus",
    "moon",
    "palette",
    "pause",
    "pencil",
    "play",
    "plus",
    "printer",
    "qr-code",
    "rotate-ccw",
    "search",
    "settings",
    "share-2",
    "shuffle",
    "skip-forward",
    "smartphone",
    "star",
    "sun",
    "timer",
    "trash",
    "triangle-alert",
    "trophy",
    "tv",
    "undo-2",
    "upload",
    "user",
    "users",
    "volume-2",
    "volume-x",
    "x",
    "zap",
]


@cache
def icon(name: Icon) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>').format(name)
