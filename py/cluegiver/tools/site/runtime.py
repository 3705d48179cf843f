"""Copies in the parts of Pyodide and PyScript that the page loads."""

import json

from cluegiver.tools.errors import ToolError
from cluegiver.tools.site.checkout import npm, npm_version
from cluegiver.tools.site.files import Files, add_hashed

# PyScript asks for its plugins even when they are turned off, and hangs if one is missing.
PYSCRIPT_FILES = (
    "core.js",
    "core-*.js",
    "deprecations-manager-*.js",
    "donkey-*.js",
    "error-*.js",
    "py-editor-*.js",
    "py-game-*.js",
    "py-terminal-*.js",
    "toml-*.js",
)


def add_pyodide(site: Files) -> str:
    """Returns the folder. The standard library is not in it, as it changes with the app."""
    folder = f"static/pyodide-{npm_version('pyodide')}"
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        site[f"{folder}/{name}"] = (npm("pyodide") / name).read_bytes()
    # The lock file lists hundreds of packages that the site does not have.
    lock = json.loads((npm("pyodide") / "pyodide-lock.json").read_bytes())
    site[f"{folder}/pyodide-lock.json"] = json.dumps({**lock, "packages": {}}).encode()
    return folder


def add_pyscript(site: Files) -> str:
    """Returns the folder."""
    folder = f"static/pyscript-{npm_version('@pyscript/core')}"
    for pattern in PYSCRIPT_FILES:
        paths = sorted((npm("@pyscript/core") / "dist").glob(pattern))
        if not paths:
            raise ToolError(f"This version of PyScript has no {pattern}.")
        site.update({f"{folder}/{path.name}": path.read_bytes() for path in paths})
    return folder


def add_idiomorph(site: Files) -> str:
    script = (npm("idiomorph") / "dist/idiomorph.min.js").read_bytes()
    return add_hashed(site, "idiomorph.js", script)
