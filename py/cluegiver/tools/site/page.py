"""Fills in index.html."""

import json
from collections.abc import Mapping
from typing import get_args

from markupsafe import escape

from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.cards.word_bank import word_bank_path
from cluegiver.text import use_language
from cluegiver.tools.paths import ASSETS, ROOT, npm_folder, npm_json
from cluegiver.tools.site.files import Files, add_hashed, fill_template, integrity, read_folder
from cluegiver.tools.site.icons import svg_symbol
from cluegiver.tools.site.offline import catalog_path, language_files
from cluegiver.ui.kit.icons import Icon
from cluegiver.ui.shell.first_paint import first_paint_elements, no_script_html, start_up_texts

FONT = "@fontsource-variable/fraunces"
FONT_FACE = """@font-face {{
  font-family: "Fraunces";
  font-weight: 100 900;
  font-display: swap;
  src: url("{file}") format("woff2");
  unicode-range: {characters};
}}
"""


def index_html(site: Files, paths: Mapping[str, str]) -> bytes:
    """`paths` are those of the files that the page loads. The typeface is added to `site`."""
    values = {
        **paths,
        **_inline_code_values(site),
        **_first_screen_values(site),
        "release": _release_json(site, paths),
        "icons": "".join(map(svg_symbol, get_args(Icon))),
    }
    return fill_template(ROOT / "index.html", values)


def _release_json(site: Files, paths: Mapping[str, str]) -> str:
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


def _first_screen_values(site: Files) -> dict[str, str]:
    """What the page says before Python runs: English, until boot/first-paint.js swaps it."""
    translations = {}
    # Without JavaScript nothing can choose a language, so that message is there in them all.
    warnings: dict[str, str] = {}
    for language in LANGUAGES:
        use_language(language, site.get(catalog_path(language)))
        translations[language] = {"parts": first_paint_elements(), "texts": start_up_texts()}
        warnings.setdefault(no_script_html(), language)
    use_language(ENGLISH)
    return {
        **translations[ENGLISH]["parts"],
        "description": escape(translations[ENGLISH]["texts"]["description"]),
        "no_script": "".join(f'<div lang="{lang}">{html}</div>' for html, lang in warnings.items()),
        "translations": json.dumps(translations, ensure_ascii=False).replace("</", "<\\/"),
    }


def _inline_code_values(site: Files) -> dict[str, str]:
    """Returns the page's scripts and styles, and the hashes by which its policy allows them."""
    scripts = read_folder(ASSETS / "boot", "*.js")
    first_paint = _decode_inline_code(
        scripts.pop("browser-check.js") + scripts.pop("first-paint.js")
    )
    body = _decode_inline_code(b"\n".join([*scripts.values(), (ASSETS / "boot.js").read_bytes()]))
    boot = f'(() => {{\n"use strict";\n{body}}})();'
    style = _decode_inline_code(_style_sheet(site))
    return {
        "first_paint": first_paint,
        "boot": boot,
        "style": style,
        "script_hashes": " ".join(f"'{integrity(code.encode())}'" for code in (first_paint, boot)),
        "style_hash": f"'{integrity(style.encode())}'",
    }


def _style_sheet(site: Files) -> bytes:
    ranges = npm_json(FONT, "unicode.json")
    faces = []
    for subset in ("latin-ext", "latin"):  # Where ranges overlap the last wins.
        font = (npm_folder(FONT) / f"files/fraunces-{subset}-soft-normal.woff2").read_bytes()
        file = add_hashed(site, f"fraunces-{subset}.woff2", font)
        faces.append(FONT_FACE.format(file=file, characters=ranges[subset]).encode())
    sheets = read_folder(ASSETS / "css", "*.css")
    # A sheet for each ui package, those that others build on first.
    return b"\n".join([*faces, sheets.pop("kit.css"), sheets.pop("common.css"), *sheets.values()])


def _decode_inline_code(source: bytes) -> str:
    # A browser hashes inline code with its line ends normalised.
    return source.decode().replace("\r\n", "\n")
