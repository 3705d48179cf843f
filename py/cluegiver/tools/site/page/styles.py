"""Joins the style sheets into one, with the typeface."""

import json

from cluegiver.tools.site.checkout import ASSETS, npm
from cluegiver.tools.site.files import Files, add_hashed, read_folder

FONT = "@fontsource-variable/fraunces"
FONT_FACE = """@font-face {{
  font-family: "Fraunces";
  font-weight: 100 900;
  font-display: swap;
  src: url("{file}") format("woff2");
  unicode-range: {characters};
}}
"""


def style_sheet(site: Files) -> bytes:
    """Returns the CSS for index.html, and adds the typeface's files to `site`."""
    ranges = json.loads((npm(FONT) / "unicode.json").read_bytes())
    faces = []
    for subset in ("latin-ext", "latin"):  # Where ranges overlap the last wins.
        font = (npm(FONT) / f"files/fraunces-{subset}-soft-normal.woff2").read_bytes()
        file = add_hashed(site, f"fraunces-{subset}.woff2", font)
        faces.append(FONT_FACE.format(file=file, characters=ranges[subset]).encode())
    sheets = read_folder(ASSETS / "css", "*.css")
    # A sheet for each ui package, those that others build on first.
    return b"\n".join([*faces, sheets.pop("kit.css"), sheets.pop("common.css"), *sheets.values()])
