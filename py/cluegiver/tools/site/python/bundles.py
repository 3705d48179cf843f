"""The Python that the browser gets: the app, its library, and extras to fetch when needed."""

from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from cluegiver.tools.site.checkout import ROOT, TOOLS
from cluegiver.tools.site.files import Files, read_folder, zipped
from cluegiver.tools.site.python.bytecode import compile_sources
from cluegiver.tools.site.python.chardet_data import CODECS, fitted
from cluegiver.tools.site.python.stdlib import (
    compile_library,
    cut,
    named_codecs,
    pyscript_sources,
    whole_library,
)

CORE_PACKAGES = ("htpy", "markupsafe")
EXTRA_PACKAGES = ("chardet", "openpyxl", "et_xmlfile", "segno")
PACKAGES = CORE_PACKAGES + EXTRA_PACKAGES
EXTRAS = (
    "cluegiver/cards/deck_files/",
    "cluegiver/cards/referee/",
    "cluegiver/ui/decks/",
    "cluegiver/ui/taboo/referee.py",
)
LEFT_OUT = ("cluegiver/tools/", "htpy/django.py", "htpy/html2htpy.py", "htpy/starlette.py")


class Bundles(NamedTuple):
    app: bytes
    library: bytes
    extras: bytes


def make_bundles() -> Bundles:
    library = compile_library()
    whole = whole_library()
    sources = _sources([TOOLS.parent, *map(_folder, CORE_PACKAGES)])
    app = compile_sources("app", sources, library=whole, strip=True)
    starters = compile_sources("starters", _starters(), library=whole)
    packages = compile_sources(
        "packages", fitted(_sources(map(_folder, EXTRA_PACKAGES))), library=whole, strip=True
    )

    core = {name: each for name, each in app.modules.items() if not each.path.startswith(EXTRAS)}
    core_codecs = named_codecs(sources[path] for path in sources if not path.startswith(EXTRAS))
    core_app = {module.path: module.code for module in core.values()}
    core_library = cut(
        library.including(starters), core, ["sitecustomize", "pyscript", *core_codecs]
    )

    roots = [*EXTRA_PACKAGES, *CODECS, *named_codecs(sources.values())]
    everything = app.files() | cut(library.including(packages), app.modules, roots)
    extras = {path: everything[path] for path in everything.keys() - {*core_app, *core_library}}
    return Bundles(zipped(core_app), zipped(core_library), zipped(extras))


def _starters() -> Files:
    """What is imported before the app's zip is mounted, and so ships with the library."""
    return pyscript_sources() | {
        "bundles.py": (ROOT / "py/bundles.py").read_bytes(),
        "sitecustomize.py": (ROOT / "py/before_pyodide.py").read_bytes(),
    }


def _folder(package: str) -> Path:
    return Path(str(distribution(package).locate_file(package)))


def _sources(folders: Iterable[Path]) -> Files:
    sources = {
        f"{folder.name}/{path}": source
        for folder in folders
        for path, source in read_folder(folder, "**/*.py").items()
    }
    return {path: source for path, source in sources.items() if not path.startswith(LEFT_OUT)}
