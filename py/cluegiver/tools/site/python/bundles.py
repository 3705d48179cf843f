"""Makes the three bundles: the app, the standard library, and extras to fetch when needed."""

import marshal
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import zstandard

from cluegiver.tools.site.cache import cached
from cluegiver.tools.site.checkout import ROOT, TOOLS
from cluegiver.tools.site.files import Files, read_folder, zipped
from cluegiver.tools.site.python.bytecode import compile_sources
from cluegiver.tools.site.python.chardet_data import CODECS, with_small_chardet
from cluegiver.tools.site.python.patches import HTPY_EDITS, OPENPYXL_EDITS, edited
from cluegiver.tools.site.python.readers import without_unused_imports
from cluegiver.tools.site.python.stdlib import (
    compile_stdlib,
    cut,
    named_codecs,
    pyscript_sources,
    whole_stdlib,
)

CORE_PACKAGES = ("htpy", "markupsafe")
EXTRA_PACKAGES = (
    "chardet",
    "cobble",
    "et_xmlfile",
    "mammoth",
    "markdown_it",
    "mdurl",
    "openpyxl",
    "segno",
)
DISTRIBUTIONS = {"markdown_it": "markdown-it-py"}  # Where the two names differ.
PACKAGES = tuple(DISTRIBUTIONS.get(each, each) for each in CORE_PACKAGES + EXTRA_PACKAGES)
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
MARSHAL_VERSION = 2  # Later ones write equal values differently from one run to the next.


class Bundles(NamedTuple):
    app: bytes
    stdlib: bytes
    extras: bytes


def make_bundles() -> Bundles:
    stdlib = compile_stdlib()
    whole = whole_stdlib()
    sources = edited(_sources([TOOLS.parent, *map(_folder, CORE_PACKAGES)]), HTPY_EDITS)
    app = compile_sources("app", sources, stdlib=whole, strip=True)
    startup = compile_sources("startup", _startup_sources(), stdlib=whole)
    extra_sources = edited(_sources(map(_folder, EXTRA_PACKAGES)), OPENPYXL_EDITS)
    packages = compile_sources(
        "packages",
        without_unused_imports(with_small_chardet(extra_sources)),
        stdlib=whole,
        strip=True,
    )

    core = {name: each for name, each in app.modules.items() if not each.path.startswith(EXTRAS)}
    core_codecs = named_codecs(sources[path] for path in sources if not path.startswith(EXTRAS))
    core_app = {module.path: module.code for module in core.values()}
    core_stdlib = cut(stdlib.including(startup), core, ["sitecustomize", "pyscript", *core_codecs])

    roots = [*EXTRA_PACKAGES, *CODECS, *named_codecs(sources.values())]
    everything = app.files() | cut(stdlib.including(packages), app.modules, roots)
    extras = {path: everything[path] for path in everything.keys() - {*core_app, *core_stdlib}}
    return Bundles(pack(core_app), pack_stdlib(core_stdlib), pack(extras))


def pack(files: Files) -> bytes:
    """Returns a bundle, as py/bundles.py reads it."""
    content = marshal.dumps(dict(sorted(files.items())), MARSHAL_VERSION)
    inputs = content + f"{ZSTD_LEVEL} {zstandard.__version__}".encode()
    return cached("bundle", inputs, lambda: zstandard.compress(content, ZSTD_LEVEL))


def pack_stdlib(files: Files) -> bytes:
    """Returns the zip that Pyodide starts on, with most of the modules in a bundle inside it."""
    plain = {path: code for path, code in files.items() if path.startswith(UNBUNDLED)}
    bundled = {path: code for path, code in files.items() if path not in plain}
    return zipped(plain | {"stdlib.zst": pack(bundled)})


def _startup_sources() -> Files:
    """What is imported before the app's bundle is mounted, and so ships with the library."""
    return pyscript_sources() | {
        "bundles.py": (ROOT / "py/bundles.py").read_bytes(),
        "sitecustomize.py": (ROOT / "py/before_pyodide.py").read_bytes(),
    }


def _folder(package: str) -> Path:
    return Path(str(distribution(DISTRIBUTIONS.get(package, package)).locate_file(package)))


def _sources(folders: Iterable[Path]) -> Files:
    sources = {
        f"{folder.name}/{path}": source
        for folder in folders
        for path, source in read_folder(folder, "**/*.py").items()
    }
    return {path: source for path, source in sources.items() if not path.startswith(LEFT_OUT)}
