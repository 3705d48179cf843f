"""Imports from the site's zips of bytecode. The library's `sitecustomize` is the first to use it.

Python's zipimport would open the file, inflate and unmarshal twice for every module. It also
cannot spread one package over two zips, as the extras do.
"""

import marshal
import sys
import zlib
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

PYC_HEADER = 16

# `traceback` imports it at every start, and its dataclasses are slow to make. It is run only when
# one of its names is asked for.
DEFERRED = "_colorize"


class Bundle:
    """A finder and loader for one zip, held in memory."""

    def __init__(self, path: str, content: bytes) -> None:
        self._path = path
        self.files = _entries(content)

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self.files
        file = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if file not in self.files:
            return None
        # Deriving from importlib.abc.Loader would only add an import.
        spec = ModuleSpec(name, self, loader_state=file)  # type: ignore[arg-type]
        spec.origin = f"{self._path}/{file}"
        spec.has_location = True
        spec.submodule_search_locations = [] if is_package else None
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        def run_and_get(name: str) -> object:
            del module.__dict__["__getattr__"]
            self._run(module)
            return getattr(module, name)

        if module.__name__ == DEFERRED:
            module.__dict__["__getattr__"] = run_and_get
        else:
            self._run(module)

    def _run(self, module: ModuleType) -> None:
        assert module.__spec__
        compiled = zlib.decompress(self.files[module.__spec__.loader_state], -zlib.MAX_WBITS)
        exec(marshal.loads(compiled[PYC_HEADER:]), module.__dict__)


def mount(path: str, content: bytes | None = None) -> Bundle:
    """Make a zip's modules importable. Without `content`, it is read from `path`."""
    if content is None:
        with open(path, "rb") as file:  # noqa: PTH123 - pathlib is slow to import.
            content = file.read()
    bundle = Bundle(path, content)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), bundle)
    return bundle


def _entries(content: bytes) -> dict[str, bytes]:
    """Each file, still deflated. The build writes sizes into the header before each file."""
    files = {}
    at = 0
    while content.startswith(b"PK\3\4", at):
        size = int.from_bytes(content[at + 18 : at + 22], "little")
        name_end = at + 30 + int.from_bytes(content[at + 26 : at + 28], "little")
        start = name_end + int.from_bytes(content[at + 28 : at + 30], "little")
        files[content[at + 30 : name_end].decode()] = content[start : start + size]
        at = start + size
    return files
