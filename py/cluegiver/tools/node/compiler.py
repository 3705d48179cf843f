"""Runs inside Pyodide: compiles modules and lists what each imports.

The host's Python could do neither, as it may be too old to parse the shipped library.
"""

import ast
import json
import marshal
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from zipfile import ZipFile

# A hash-based header marked "unchecked" (PEP 552), as no source is shipped to check it against.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
NEVER_TRUE = {
    "TYPE_CHECKING",
    "t.TYPE_CHECKING",
    "typing.TYPE_CHECKING",
    "False",
    "__name__ == '__main__'",
}


def compile_zip(sources: str, target: str, at_start: list[str], strip: bool) -> None:
    modules = {}
    with ZipFile(sources) as source_zip, ZipFile(target, "w") as target_zip:
        for path in source_zip.namelist():
            tree = ast.parse(source_zip.read(path), path)
            # Pyodide's C code reads its own docstrings as it starts.
            optimize = 2 if strip and not path.startswith(("pyodide/", "_pyodide/")) else 0
            code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
            target_zip.writestr(f"{path}c", HEADER + marshal.dumps(code))
            dotted = path.removesuffix(".py").replace("/", ".")
            found = set(imports(tree, package=dotted.rpartition(".")[0]))
            modules[dotted.removesuffix(".__init__")] = {
                "path": f"{path}c",
                "imports": sorted(name for name, lazy in found if not lazy),
                "lazy_imports": sorted(name for name, lazy in found if lazy),
            }
        frozen = [name for name in modules if FrozenImporter.find_spec(name)]
        index = {"modules": modules, "at_start": at_start, "frozen": frozen}
        target_zip.writestr("index.json", json.dumps(index))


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
