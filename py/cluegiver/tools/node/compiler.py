"""Runs inside Pyodide: compiles modules and lists what each imports.

The host's Python could do neither, as it may be too old to parse the shipped library.
"""

import ast
import marshal
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path

# A hash-based header marked "unchecked" (PEP 552), as no source is shipped to check it against.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
NEVER_TRUE = {
    "TYPE_CHECKING",
    "t.TYPE_CHECKING",
    "typing.TYPE_CHECKING",
    "False",
    "__name__ == '__main__'",
}


def compile_folder(folder: str, at_start: set[str]) -> None:
    """Reads the file `sources`, and writes `modules` with the fields of each one's `Module`."""
    modules = {}
    for path, source in marshal.loads(Path(folder, "sources").read_bytes()).items():
        tree = ast.parse(source, path)
        # Pyodide's C code reads its own docstrings as it starts.
        optimize = 0 if path.startswith(("pyodide/", "_pyodide/")) else 2
        code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
        dotted = path.removesuffix(".py").replace("/", ".")
        found = set(imports(tree, package=dotted.rpartition(".")[0]))
        name = dotted.removesuffix(".__init__")
        modules[name] = {
            "path": f"{path}c",
            "code": HEADER + marshal.dumps(code),
            "imports": sorted(each for each, lazy in found if not lazy),
            "lazy_imports": sorted(each for each, lazy in found if lazy),
            "is_loaded_at_start": name in at_start,
            "is_frozen": FrozenImporter.find_spec(name) is not None,
        }
    Path(folder, "modules").write_bytes(marshal.dumps(modules, 2))  # A version that the host reads.


def imports(node: ast.AST, package: str, lazy: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be an imported module, and whether a function imports it."""
    match node:
        case ast.Import(names):
            yield from ((alias.name, lazy) for alias in names)
        case ast.ImportFrom(module, names, level):
            base = resolve_name("." * level + (module or ""), package)
            yield base, lazy
            yield from ((f"{base}.{alias.name}", lazy) for alias in names)
        case ast.If(test, _, otherwise) if ast.unparse(test) in NEVER_TRUE:
            for child in otherwise:
                yield from imports(child, package, lazy)
        case _:
            lazy = lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            for block in ("body", "orelse", "handlers", "finalbody", "cases"):
                for child in getattr(node, block, ()):
                    yield from imports(child, package, lazy)
