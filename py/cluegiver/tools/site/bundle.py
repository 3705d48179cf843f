"""The Python that the browser gets: the app, and as much of the library as it can import."""

from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_STORED

from cluegiver.tools.site.bytecode import compile_sources
from cluegiver.tools.site.checkout import TOOLS
from cluegiver.tools.site.files import Files, read_folder, zipped
from cluegiver.tools.site.library import compile_library, cut, named_codecs, pyscript_sources

PACKAGES = ("htpy", "markupsafe")
LEFT_OUT = ("cluegiver/tools/", "htpy/django.py", "htpy/html2htpy.py", "htpy/starlette.py")


class Bundles(NamedTuple):
    app: bytes
    library: bytes


def app_sources() -> Files:
    folders = [TOOLS.parent, *(Path(str(distribution(p).locate_file(p))) for p in PACKAGES)]
    sources = {
        f"{folder.name}/{path}": source
        for folder in folders
        for path, source in read_folder(folder, "**/*.py").items()
    }
    return {path: source for path, source in sources.items() if not path.startswith(LEFT_OUT)}


def make_bundles() -> Bundles:
    library = compile_library()
    whole = zipped(library.files(), ZIP_STORED)
    sources = app_sources()
    app = compile_sources("app", sources, library=whole)
    pyscript = compile_sources("pyscript", pyscript_sources(), library=whole)
    users = app.modules | pyscript.modules
    return Bundles(zipped(app.files()), zipped(cut(library, users, named_codecs(sources.values()))))
