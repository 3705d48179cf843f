"""Compiles Python with the shipped Pyodide, as bytecode is particular to one version."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_STORED

from cluegiver.tools.site.cache import cached
from cluegiver.tools.site.files import Files, read_folder, unzipped, zipped
from cluegiver.tools.site.node import SCRIPTS, run_node


@dataclass(frozen=True)
class Module:
    path: str
    code: bytes
    imports: list[str]
    lazy_imports: list[str]
    """Those inside functions."""


@dataclass(frozen=True)
class Compiled:
    modules: dict[str, Module]
    at_start: list[str]
    """The modules that Pyodide had imported before it ran any of our code."""
    frozen: list[str]
    """The modules that are built into the interpreter."""

    def files(self) -> Files:
        return {module.path: module.code for module in self.modules.values()}

    def including(self, other: "Compiled") -> "Compiled":
        """Adds `other`, which was compiled on this library and so knows what it loads at start."""
        return replace(self, modules=self.modules | other.modules, at_start=other.at_start)


def compile_sources(
    name: str, sources: Files, *, stdlib: bytes | None = None, strip: bool = False
) -> Compiled:
    """Pyodide starts on `stdlib`, if given, which is quicker than on its own uncompiled one."""
    job = zipped(sources, ZIP_STORED)

    def make() -> bytes:
        with TemporaryDirectory() as temporary:
            folder = Path(temporary)
            (folder / "sources.zip").write_bytes(job)
            if stdlib:
                (folder / "library.zip").write_bytes(stdlib)
            run_node("compile.mjs", folder, *(["--strip"] if strip else []))
            return (folder / "compiled.zip").read_bytes()

    compiler = b"".join(read_folder(SCRIPTS, "compile*").values())
    files = unzipped(cached(name, job + compiler + bytes([strip]) + (stdlib or b""), make))
    index = json.loads(files["index.json"])
    modules = {
        module: Module(code=files[facts["path"]], **facts)
        for module, facts in index["modules"].items()
    }
    return Compiled(modules, index["at_start"], index["frozen"])
