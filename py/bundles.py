"""Imports modules from bundles, which tools/site/python/bundles.py writes.

A bundle is a dict of bytecode by path, marshalled and compressed with Zstandard. It is a third
smaller than a zip, which compresses each file alone. One package can also be spread over two
bundles, as the extras are, which zipimport does not allow.
"""

# This runs before the standard library can be imported, so it uses built-in modules only.
import marshal
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import PathFinder

from _zstd import ZstdDecompressor  # type: ignore[import-not-found]

PYC_HEADER_SIZE = 16


class Bundle:
    """The finder and loader of one bundle's modules."""

    def __init__(self, name: str, content: bytes) -> None:
        self._name = name
        self.files: dict[str, bytes] = marshal.loads(ZstdDecompressor().decompress(content))

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self.files
        file = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if file not in self.files:
            return None
        spec = ModuleSpec(name, self, loader_state=file)  # type: ignore[arg-type]
        spec.origin = f"/{self._name}/{file}"
        spec.has_location = True
        spec.submodule_search_locations = [] if is_package else None
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        names = vars(module)
        exec(marshal.loads(self.files[names["__spec__"].loader_state][PYC_HEADER_SIZE:]), names)


def mount(name: str, content: bytes) -> Bundle:
    """Makes a bundle's modules importable."""
    bundle = Bundle(name, content)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), bundle)
    return bundle
