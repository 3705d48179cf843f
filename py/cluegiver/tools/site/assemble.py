"""Puts the whole site together."""

import json
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from string import Template
from typing import get_args

from cluegiver.cards.language import LANGUAGES
from cluegiver.cards.referee import lexicon_path
from cluegiver.tools.messages import LOCALE
from cluegiver.tools.site.checkout import ASSETS, ROOT
from cluegiver.tools.site.content.pictures import TABLE, picture_files
from cluegiver.tools.site.files import Files, add_hashed, read_folder
from cluegiver.tools.site.lexicon import lexicon_text
from cluegiver.tools.site.notices import notices
from cluegiver.tools.site.offline.languages import catalog_path, compile_catalogs
from cluegiver.tools.site.offline.worker import integrity, language_files, service_worker
from cluegiver.tools.site.page.app_icon import add_app_icons
from cluegiver.tools.site.page.first_page import first_page
from cluegiver.tools.site.page.icons import symbols
from cluegiver.tools.site.page.styles import style_sheet
from cluegiver.tools.site.python.bundles import make_bundles
from cluegiver.tools.site.runtime import vendor
from cluegiver.ui.kit.icons import Icon


def assemble(locale: Path = LOCALE) -> Files:
    site: Files = {}
    with ProcessPoolExecutor(2) as beside:  # With nothing cached, these are most of the work.
        lexicons = beside.map(lexicon_text, LANGUAGES)
        pyodide = vendor.add_pyodide(site)
        bundles = make_bundles()
    paths = {
        "pyodide": pyodide,
        "pyscript": vendor.add_pyscript(site),
        "idiomorph": vendor.add_idiomorph(site),
        "stdlib": add_hashed(site, "python_stdlib.zip", bundles.stdlib),
        "app": add_hashed(site, "app.zst", bundles.app),
        "extras": add_hashed(site, "extras.zst", bundles.extras),
        "main": add_hashed(site, "main.py", (ROOT / "py/main.py").read_bytes()),
        **add_app_icons(site),
    }
    # PyScript looks for `files` beside its configuration but for `interpreter` beside the page.
    config = _fill(ROOT / "pyscript.toml", {**paths, "app": Path(paths["app"]).name})
    paths["config"] = add_hashed(site, "pyscript.toml", config)
    site.update({f"decks/{path}": deck for path, deck in read_folder(ROOT / "decks").items()})
    del site[TABLE]
    site.update(picture_files())
    site.update(zip(map(lexicon_path, LANGUAGES), map(str.encode, lexicons), strict=True))
    catalogs = compile_catalogs(locale)
    site.update({catalog_path(language): catalog for language, catalog in catalogs.items()})
    content = {"preload": _preload(site, paths), "icons": symbols(get_args(Icon))}
    content |= _inline(site) | first_page(catalogs)
    site["index.html"] = _fill(ROOT / "index.html", {**paths, **content})
    site["manifest.webmanifest"] = _fill(ASSETS / "manifest.webmanifest", paths)
    site["licenses.txt"] = notices()
    site["sw.js"] = service_worker(site)
    return site


def _fill(template: Path, values: Mapping[str, str]) -> bytes:
    return Template(template.read_text("utf-8")).substitute(values).encode()


def _preload(site: Files, paths: Mapping[str, str]) -> str:
    """What boot.js is to load, with sizes for the progress bar."""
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
        }
    )


def _inline(site: Files) -> dict[str, str]:
    """The code that index.html holds, and the hashes by which its security policy allows it."""
    parts = read_folder(ASSETS / "boot", "*.js")
    support = _text(parts.pop("support.js") + parts.pop("language.js"))
    body = _text(b"\n".join([*parts.values(), (ASSETS / "boot.js").read_bytes()]))
    boot = f'(() => {{\n"use strict";\n{body}}})();'
    style = _text(style_sheet(site))
    return {
        "support": support,
        "boot": boot,
        "style": style,
        "script_hashes": " ".join(f"'{integrity(code.encode())}'" for code in (support, boot)),
        "style_hash": f"'{integrity(style.encode())}'",
    }


def _text(source: bytes) -> str:
    # A browser hashes inline code with its line ends normalised.
    return source.decode().replace("\r\n", "\n")
