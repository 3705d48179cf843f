"""Edits to the standard library that spare the site imports which it has no use for."""

from cluegiver.tools.errors import ToolError
from cluegiver.tools.site.files import Files

# The real one imports shutil, tempfile, zipfile and three compressors at every start, to install
# packages and unpack archives. The site does neither. This is all that Pyodide needs to start.
PACKAGE_LOADER = b"""
from pathlib import Path
from site import getsitepackages
SITE_PACKAGES = Path(getsitepackages()[0])
DSO_DIR = Path("/usr/lib")
def init_loaded_packages(): pass
"""
REPLACED = {"pyodide/_package_loader.py": PACKAGE_LOADER}

REMOVED = {
    # Call graphs for debuggers. Their dataclasses are slow to make.
    "asyncio/__init__.py": (b"from .graph import *\n", b"graph.__all__ +"),
    # segno only escapes text with it, and fetching would bring in http and email.
    "xml/sax/saxutils.py": (b", urllib.request",),
}


def patched(library: Files) -> Files:
    library = library | REPLACED
    for path, passages in REMOVED.items():
        for passage in passages:
            if library[path].count(passage) != 1:
                raise ToolError(f"This version of {path} does not have {passage!r} once.")
            library[path] = library[path].replace(passage, b"")
    return library
