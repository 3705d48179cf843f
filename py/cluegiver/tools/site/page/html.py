"""Fills in index.html."""

import json
from collections.abc import Mapping
from typing import get_args

from cluegiver.cards.language import LANGUAGES
from cluegiver.tools.site.checkout import ASSETS, ROOT
from cluegiver.tools.site.content.decks import word_bank_path
from cluegiver.tools.site.files import Files, fill_template, integrity, read_folder
from cluegiver.tools.site.offline.languages import language_files
from cluegiver.tools.site.page.first_page import first_page
from cluegiver.tools.site.page.icons import symbols
from cluegiver.tools.site.page.link_preview import link_preview_tags
from cluegiver.tools.site.page.styles import style_sheet
from cluegiver.ui.kit.icons import Icon


def index_html(site: Files, paths: Mapping[str, str], catalogs: Mapping[str, bytes]) -> bytes:
    """`paths` are those of the files that the page loads. The typeface is added to `site`."""
    values = {
        **paths,
        **_inline_code(site),
        **first_page(catalogs),
        "release": _release(site, paths),
        "icons": symbols(get_args(Icon)),
        "link_preview": link_preview_tags(),
    }
    return fill_template(ROOT / "index.html", values)


def _release(site: Files, paths: Mapping[str, str]) -> str:
    """Lists the files that the start-up scripts load, with sizes for the progress bar."""
    pyodide = paths["pyodide"]
    fetched = [f"{pyodide}/pyodide.asm.wasm", f"{pyodide}/pyodide-lock.json"]
    fetched += (paths[name] for name in ("stdlib", "app", "config", "main"))
    imported = [f"{pyodide}/pyodide.mjs", f"{pyodide}/pyodide.asm.mjs"]
    return json.dumps(
        {
            "fetch": {path: len(site[path]) for path in fetched},
            "import": {path: len(site[path]) for path in imported},
            "hint": [path for path in site if path.startswith(paths["pyscript"])],
            "alias": {f"{pyodide}/python_stdlib.zip": paths["stdlib"]},
            "extras": paths["extras"],
            "languages": language_files(site),
            "wordBanks": [word_bank_path(language) for language in LANGUAGES],
        }
    )


def _inline_code(site: Files) -> dict[str, str]:
    """Returns the page's scripts and styles, and the hashes by which its policy allows them."""
    scripts = read_folder(ASSETS / "boot", "*.js")
    first_paint = _text(scripts.pop("browser-check.js") + scripts.pop("first-paint.js"))
    body = _text(b"\n".join([*scripts.values(), (ASSETS / "boot.js").read_bytes()]))
    boot = f'(() => {{\n"use strict";\n{body}}})();'
    style = _text(style_sheet(site))
    return {
        "first_paint": first_paint,
        "boot": boot,
        "style": style,
        "script_hashes": " ".join(f"'{integrity(code.encode())}'" for code in (first_paint, boot)),
        "style_hash": f"'{integrity(style.encode())}'",
    }


def _text(source: bytes) -> str:
    # A browser hashes inline code with its line ends normalised.
    return source.decode().replace("\r\n", "\n")
