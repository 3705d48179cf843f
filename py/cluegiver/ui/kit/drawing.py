"""A picture as plain values, which the device can turn into a PNG file."""

from typing import NamedTuple


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    color: str
    radius: int = 0


class Text(NamedTuple):
    """One line, centered on its point. It shrinks to fit `max_width`."""

    text: str
    x: int
    y: int
    size: int
    max_width: int
    color: str


class Drawing(NamedTuple):
    width: int
    height: int
    # Later ones are drawn over earlier ones.
    shapes: list[Box | Text]
