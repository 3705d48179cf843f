"""Cuts the standard library to what the app can import.

Compiling the library from source is most of a stock Pyodide's start-up, and all of it compiled
would be too large a download.
"""

import re
from collections.abc import Iterable
from encodings import aliases, normalize_encoding
from fnmatch import fnmatchcase

from cluegiver.tools.site.python.bytecode import Module, Modules

# Imported by C code or by a computed name, where no scan can see it.
HIDDEN_IMPORTS = (
    "_strptime",
    "copyreg",
    "encodings.ascii",
    "encodings.cp437",  # File names in a zip.
    "encodings.latin_1",
    "encodings.*unicode_escape",
    "encodings.utf_8*",
    "numbers",  # For decimal.
)

# Named in the library but never loaded from it: Windows code, TLS, stand-ins for C modules.
NEVER_LOADED = (
    "_py_abc",
    "_pydatetime",
    "_ssl",
    "_threading_local",
    "asyncio.windows_*",
    "encodings._win_cp_codecs",
    "importlib._bootstrap*",
    "ssl",  # asyncio does without, and a page has no sockets.
)

# Other people's functions import these for consoles, command lines, threads and installers.
# Following them would double the download. Any that the app imports itself is shipped.
NOT_FOLLOWED = (
    "_pyrepl",
    "argparse",
    "concurrent.futures",
    "difflib",
    "getopt",
    "importlib.metadata",
    "importlib.readers",
    "pickle",
    "py_compile",
    "pydoc",
    "pyodide._nodesock_transport",
    "rlcompleter",
    "secrets",
    "shutil",
    "statistics",
    "tarfile",
    "tracemalloc",
    "urllib",
)


def named_codecs(sources: Iterable[bytes]) -> set[str]:
    """The codec module for each string literal, should it be the name of one."""
    literals = (word for source in sources for word in re.findall(rb"[\"']([\w-]+)[\"']", source))
    names = {normalize_encoding(literal.decode().lower()) for literal in literals}
    return {f"encodings.{aliases.aliases.get(name, name)}" for name in names}


def reachable_modules(library: Modules, users: Modules, also: Iterable[str] = ()) -> Modules:
    """The library's modules that `users` can reach, and those that Pyodide needs to start."""
    queue = [*also, *(name for name in library if _matches(name, HIDDEN_IMPORTS))]
    queue += (name for name, module in library.items() if module.is_loaded_at_start)
    for name, module in users.items():
        ours = name.partition(".")[0] == "cluegiver"
        queue += module.imports + module.lazy_imports if ours else _followed_imports(module)
    kept: Modules = {}
    while queue:
        name = queue.pop()
        if name in library and name not in kept and not _matches(name, NEVER_LOADED):
            kept[name] = library[name]
            queue += [name.rpartition(".")[0], *_followed_imports(kept[name])]
    return {name: module for name, module in kept.items() if not module.is_frozen}


def _followed_imports(module: Module) -> list[str]:
    lazy = [name for name in module.lazy_imports if not _matches(name, NOT_FOLLOWED)]
    return module.imports + lazy


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, each) or name.startswith(f"{each}.") for each in patterns)
