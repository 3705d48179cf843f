"""Puts the whole site together."""

import json
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from string import Template
from typing import get_args

from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.cards.referee import lexicon_path
from cluegiver.tools.site import runtime
from cluegiver.tools.site.app_icon import add_app_icons
from cluegiver.tools.site.bundle import make_bundles
from cluegiver.tools.site.checkout import ASSETS, ROOT
from cluegiver.tools.site.files import Files, add_hashed, read_folder
from cluegiver.tools.site.lexicon import lexicon_text
from cluegiver.tools.site.notices import notices
from cluegiver.tools.site.pictures import TABLE, picture_files
from cluegiver.tools.site.sprite import symbols
from cluegiver.tools.site.styles import style_sheet
from cluegiver.tools.site.worker import integrity, service_worker
from cluegiver.ui.kit.icons import Icon
from cluegiver.ui.shell.first_paint import first_paint


def assemble() -> Files:
    site: Files = {}
    with ThreadPoolExecutor() as beside:  # With nothing cached, each keeps one core busy.
        pyodide = beside.submit(runtime.add_pyodide, site)
        bundles = make_bundles()
    paths = {
        "pyodide": pyodide.result(),
        "pyscript": runtime.add_pyscript(site),
        "idiomorph": runtime.add_idiomorph(site),
        "library": add_hashed(site, "python_stdlib.zip", bundles.library),
        "app": add_hashed(site, "app.zip", bundles.app),
        "extras": add_hashed(site, "extras.zip", bundles.extras),
        "main": add_hashed(site, "main.py", (ROOT / "py/main.py").read_bytes()),
        **add_app_icons(site),
    }
    # PyScript looks for `files` beside its configuration but for `interpreter` beside the page.
    config = _fill(ROOT / "pyscript.toml", {**paths, "app": Path(paths["app"]).name})
    paths["config"] = add_hashed(site, "pyscript.toml", config)
    content = {"preload": _preload(site, paths), "icons": symbols(get_args(Icon))}
    content |= _inline(site)
    site["index.html"] = _fill(ROOT / "index.html", {**paths, **content, "home": first_paint()})
    site["manifest.webmanifest"] = _fill(ASSETS / "manifest.webmanifest", paths)
    site["licenses.txt"] = notices()
    site[lexicon_path(ENGLISH)] = lexicon_text(ENGLISH).encode()
    site.update({f"decks/{path}": deck for path, deck in read_folder(ROOT / "decks").items()})
    del site[TABLE]
    site.update(picture_files())
    site["sw.js"] = service_worker(site)
    # After the worker, which precaches all that it is given: a language is fetched when chosen.
    for language in sorted(LANGUAGES.keys() - {ENGLISH}):
        site[lexicon_path(language)] = lexicon_text(language).encode()
    return site


def _fill(template: Path, values: Mapping[str, str]) -> bytes:
    return Template(template.read_text("utf-8")).substitute(values).encode()


def _preload(site: Files, paths: Mapping[str, str]) -> str:
    """What boot.js is to load, with sizes for the progress bar."""
    pyodide = paths["pyodide"]
    fetched = [f"{pyodide}/pyodide.asm.wasm", f"{pyodide}/pyodide-lock.json"]
    fetched += (paths[name] for name in ("library", "app", "config", "main"))
    imported = [f"{pyodide}/pyodide.mjs", f"{pyodide}/pyodide.asm.mjs"]
    return json.dumps(
        {
            "fetch": {path: len(site[path]) for path in fetched},
            "import": {path: len(site[path]) for path in imported},
            "hint": [path for path in site if path.startswith(paths["pyscript"])],
            "alias": {f"{pyodide}/python_stdlib.zip": paths["library"]},
            "extras": paths["extras"],
        }
    )


def _inline(site: Files) -> dict[str, str]:
    """The code that index.html holds, and the hashes by which its security policy allows it."""
    parts = read_folder(ASSETS / "boot", "*.js")
    support = _text(parts.pop("support.js"))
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
