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
# segno only escapes text with saxutils, whose fetching would bring in http and email.
SAXUTILS, FETCHING = "xml/sax/saxutils.py", b", urllib.request"


def patched(library: Files) -> Files:
    if library[SAXUTILS].count(FETCHING) != 1:
        raise ToolError(f"This version of {SAXUTILS} does not have {FETCHING!r} once.")
    return library | {
        "pyodide/_package_loader.py": PACKAGE_LOADER,
        SAXUTILS: library[SAXUTILS].replace(FETCHING, b""),
    }
