"""The app's own icon, and the Lucide icons on its screens."""

import re
from pathlib import Path

from cluegiver.tools.errors import ToolError
from cluegiver.tools.paths import ASSETS, npm_folder
from cluegiver.tools.site.files import Files, add_hashed, read_folder
from cluegiver.tools.site.node import SCRIPTS, run_node


def add_app_icons(site: Files) -> dict[str, str]:
    """Adds the sizes that home screens ask for. Returns their paths by the templates' names."""
    drawing = read_folder(ASSETS, "icon.svg")
    icons = drawing | run_node("icons", SCRIPTS / "icons.mjs", drawing)
    return {
        Path(name).stem.replace("-", "_"): add_hashed(site, name, icons[name]) for name in icons
    }


def svg_symbol(name: str) -> str:
    """A Lucide icon, for the page's `use` elements to refer to."""
    file = npm_folder("lucide-static") / "icons" / f"{name}.svg"
    if not file.is_file():
        raise ToolError(f"Lucide has no icon named {name!r}.")
    # The outer element is dropped: its stroke and fill would override the style sheet's.
    shapes = re.split(r"</?svg[^>]*>", file.read_text("utf-8"))[1]
    return f'<symbol id="i-{name}" viewBox="0 0 24 24">{" ".join(shapes.split())}</symbol>'
