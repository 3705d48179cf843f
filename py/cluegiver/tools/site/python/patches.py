"""Edits to the standard library that avoid imports which the site does not need."""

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
# segno only escapes text with saxutils, whose import of urllib would add http and email.
SAXUTILS, URLLIB_IMPORT = "xml/sax/saxutils.py", b", urllib.request"


def patched(stdlib: Files) -> Files:
    if stdlib[SAXUTILS].count(URLLIB_IMPORT) != 1:
        raise ToolError(f"This version of {SAXUTILS} does not have {URLLIB_IMPORT!r} once.")
    return stdlib | {
        "pyodide/_package_loader.py": PACKAGE_LOADER,
        SAXUTILS: stdlib[SAXUTILS].replace(URLLIB_IMPORT, b""),
    }
