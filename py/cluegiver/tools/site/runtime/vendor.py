"""Copies in the parts of Pyodide and PyScript that the page loads."""

import json

from cluegiver.tools.errors import ToolError
from cluegiver.tools.site.checkout import npm, npm_version
from cluegiver.tools.site.files import Files, add_hashed, digest
from cluegiver.tools.site.runtime.interpreter import slim_interpreter

# PyScript asks for the error plugin even when it is turned off, and hangs if a file is missing.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js", "toml-*.js")


def add_pyodide(site: Files) -> str:
    """Returns the folder. The standard library is not in it, as it changes with the app."""
    files = slim_interpreter()
    # The lock file lists hundreds of packages that the site does not have.
    lock = json.loads((npm("pyodide") / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps({**lock, "packages": {}}).encode()
    return _add_folder(site, f"pyodide-{npm_version('pyodide')}", files)


def add_pyscript(site: Files) -> str:
    """Returns the folder."""
    files: Files = {}
    for pattern in PYSCRIPT_FILES:
        paths = sorted((npm("@pyscript/core") / "dist").glob(pattern))
        if not paths:
            raise ToolError(f"This version of PyScript has no {pattern}.")
        files.update({path.name: path.read_bytes() for path in paths})
    return _add_folder(site, f"pyscript-{npm_version('@pyscript/core')}", files)


def _add_folder(site: Files, stem: str, files: Files) -> str:
    """The files name each other, so the hash goes into the folder's name."""
    folder = f"static/{stem}.{digest(*(files[name] for name in sorted(files)))}"
    site.update({f"{folder}/{name}": content for name, content in files.items()})
    return folder


def add_idiomorph(site: Files) -> str:
    script = (npm("idiomorph") / "dist/idiomorph.min.js").read_bytes()
    return add_hashed(site, "idiomorph.js", script)
