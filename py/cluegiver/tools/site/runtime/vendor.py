"""Copies in the parts of Pyodide, PyScript and idiomorph that the page loads."""

import json

from cluegiver.tools.errors import ToolError
from cluegiver.tools.paths import npm_folder, npm_json, npm_version
from cluegiver.tools.site.files import Files, add_hashed, digest, read_folder
from cluegiver.tools.site.runtime.interpreter import slim_interpreter

# PyScript asks for the error plugin even when it is turned off, and hangs if a file is missing.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js", "toml-*.js")


def add_runtime(site: Files) -> dict[str, str]:
    """Returns the paths by the templates' names."""
    idiomorph = (npm_folder("idiomorph") / "dist/idiomorph.min.js").read_bytes()
    return {
        "pyodide": _add_folder(site, f"pyodide-{npm_version('pyodide')}", _pyodide()),
        "pyscript": _add_folder(site, f"pyscript-{npm_version('@pyscript/core')}", _pyscript()),
        "idiomorph": add_hashed(site, "idiomorph.js", idiomorph),
    }


def _pyodide() -> Files:
    """Without the standard library, which changes with the app."""
    # The lock file lists hundreds of packages that the site does not have.
    lock = npm_json("pyodide", "pyodide-lock.json") | {"packages": {}}
    return slim_interpreter() | {"pyodide-lock.json": json.dumps(lock).encode()}


def _pyscript() -> Files:
    files: Files = {}
    for pattern in PYSCRIPT_FILES:
        found = read_folder(npm_folder("@pyscript/core") / "dist", pattern)
        if not found:
            raise ToolError(f"This version of PyScript has no {pattern}.")
        files |= found
    return files


def _add_folder(site: Files, stem: str, files: Files) -> str:
    """The files name each other, so the hash goes into the folder's name."""
    folder = f"static/{stem}.{digest(*(files[name] for name in sorted(files)))}"
    site.update({f"{folder}/{name}": content for name, content in files.items()})
    return folder
