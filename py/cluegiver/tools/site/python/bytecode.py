"""Compiles Python with the shipped Pyodide, as bytecode is particular to one version."""

import marshal
from functools import cache
from typing import NamedTuple

from cluegiver.tools.paths import npm_folder
from cluegiver.tools.site.files import Files, marshalled, unzipped, zipped
from cluegiver.tools.site.node import SCRIPTS, run_node
from cluegiver.tools.site.python.patches import patched_stdlib


class Module(NamedTuple):
    path: str
    code: bytes
    imports: list[str]
    lazy_imports: list[str]
    """Those inside functions."""
    is_loaded_at_start: bool
    """By Pyodide, before it runs any of our code."""
    is_frozen: bool
    """Built into the interpreter."""


Modules = dict[str, Module]


def bytecode(modules: Modules) -> Files:
    return {module.path: module.code for module in modules.values()}


@cache
def compile_stdlib() -> Modules:
    files = unzipped((npm_folder("pyodide") / "python_stdlib.zip").read_bytes())
    sources = patched_stdlib({path: files[path] for path in files if path.endswith(".py")})
    return _compile("library", sources, stdlib=sources)


def compile_sources(step: str, sources: Files) -> Modules:
    # Pyodide starts more quickly on the compiled library than on its own.
    return _compile(step, sources, stdlib=bytecode(compile_stdlib()))


def _compile(step: str, sources: Files, stdlib: Files) -> Modules:
    inputs = {"sources": marshalled(sources), "library.zip": zipped(stdlib)}
    modules = marshal.loads(run_node(step, SCRIPTS / "compile.mjs", inputs)["modules"])
    return {name: Module(**fields) for name, fields in modules.items()}
