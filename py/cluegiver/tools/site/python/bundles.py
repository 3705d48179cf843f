"""Makes the three bundles: the app, the standard library, and extras to fetch when needed."""

import json
from collections.abc import Iterable
from importlib.metadata import distribution
from zipfile import ZIP_DEFLATED

import zstandard

from cluegiver.tools.paths import ROOT, npm_folder
from cluegiver.tools.site.cache import cached
from cluegiver.tools.site.files import Files, add_hashed, marshalled, read_folder, zipped
from cluegiver.tools.site.python.bytecode import bytecode, compile_sources, compile_stdlib
from cluegiver.tools.site.python.chardet_data import CODECS, with_small_chardet
from cluegiver.tools.site.python.patches import HTPY_EDITS, apply_edits, patched_readers
from cluegiver.tools.site.python.stdlib import named_codecs, reachable_modules

CORE_PACKAGES = ("htpy", "markupsafe")
EXTRA_PACKAGES = (
    "chardet",
    "cobble",
    "et_xmlfile",
    "mammoth",
    "markdown-it-py",
    "mdurl",
    "openpyxl",
    "segno",
)
EXTRAS = (
    "cluegiver/cards/deck_files/",
    "cluegiver/cards/referee/",
    "cluegiver/library/deck_import.py",
    "cluegiver/library/deck_link.py",
    "cluegiver/ui/decks/",
    "cluegiver/ui/taboo/referee.py",
)
LEFT_OUT = ("cluegiver/tools/", "htpy/django.py", "htpy/html2htpy.py", "htpy/starlette.py")
# What Python imports before it can read a bundle. These stay plain files in the library's zip.
UNBUNDLED = ("bundles.pyc", "encodings/", "sitecustomize.pyc")
ZSTD_LEVEL = 19


def add_bundles(site: Files) -> dict[str, str]:
    """Returns their paths by the templates' names."""
    sources = read_folder(ROOT / "py", "cluegiver/**/*.py") | _installed(CORE_PACKAGES)
    sources = {path: source for path, source in sources.items() if not path.startswith(LEFT_OUT)}
    app = compile_sources("app", apply_edits(sources, HTPY_EDITS))
    startup = compile_sources("startup", _startup_sources())
    extra_sources = patched_readers(with_small_chardet(_installed(EXTRA_PACKAGES)))
    packages = compile_sources("packages", extra_sources)

    core = {name: module for name, module in app.items() if not module.path.startswith(EXTRAS)}
    core_codecs = named_codecs(sources[path] for path in sources if not path.startswith(EXTRAS))
    stdlib = reachable_modules(
        compile_stdlib() | startup, core, ["sitecustomize", "pyscript", *core_codecs]
    )
    needed = reachable_modules(
        compile_stdlib() | packages, app, [*CODECS, *named_codecs(sources.values())]
    )
    extras = {name: module for name, module in (app | needed).items() if name not in core | stdlib}
    return {
        "stdlib": add_hashed(site, "python_stdlib.zip", pack_stdlib(bytecode(stdlib))),
        "app": add_hashed(site, "app.zst", pack(bytecode(core))),
        "extras": add_hashed(site, "extras.zst", pack(bytecode(extras))),
    }


def pack(files: Files) -> bytes:
    """Returns a bundle, as py/bundles.py reads it."""
    content = marshalled(files)
    inputs = [content, f"{ZSTD_LEVEL} {zstandard.__version__}".encode()]
    return cached("bundle", inputs, lambda: zstandard.compress(content, ZSTD_LEVEL))


def pack_stdlib(files: Files) -> bytes:
    """Returns the zip that Pyodide starts on, with most of the modules in a bundle inside it."""
    plain = {path: code for path, code in files.items() if path.startswith(UNBUNDLED)}
    bundled = {path: code for path, code in files.items() if path not in plain}
    return zipped(plain | {"stdlib.zst": pack(bundled)}, ZIP_DEFLATED)


def _startup_sources() -> Files:
    """What is imported before the app's bundle is mounted, and so ships with the library."""
    script = (npm_folder("@pyscript/core") / "src/stdlib/pyscript.js").read_text("utf-8")
    pyscript = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    return {
        **{f"pyscript/{name}": source.encode() for name, source in pyscript.items()},
        "bundles.py": (ROOT / "py/bundles.py").read_bytes(),
        "sitecustomize.py": (ROOT / "py/before_pyodide.py").read_bytes(),
    }


def _installed(packages: Iterable[str]) -> Files:
    files = (file for package in packages for file in distribution(package).files or ())
    return {file.as_posix(): file.read_binary() for file in files if file.suffix == ".py"}
