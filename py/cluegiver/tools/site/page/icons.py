"""Gathers the Lucide icons in use into symbols for the page."""

import re
from collections.abc import Iterable

from cluegiver.tools.errors import ToolError
from cluegiver.tools.site.checkout import npm


def symbols(names: Iterable[str]) -> str:
    return "".join(map(_symbol, names))


def _symbol(name: str) -> str:
    file = npm("lucide-static") / "icons" / f"{name}.svg"
    if not file.is_file():
        raise ToolError(f"Lucide has no icon named {name!r}.")
    # The outer element is dropped: its stroke and fill would override the style sheet's.
    shapes = re.split(r"</?svg[^>]*>", file.read_text("utf-8"))[1]
    return f'<symbol id="i-{name}" viewBox="0 0 24 24">{" ".join(shapes.split())}</symbol>'
