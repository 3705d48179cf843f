"""Keeps the results of the build's slow steps in .cache/."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from cluegiver.tools.paths import ROOT
from cluegiver.tools.site.files import digest

CACHE = ROOT / ".cache"
# Several results of each step are kept, so that branches and checkouts do not evict each other's.
ENTRIES_PER_STEP = 24


def cached(step: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """Returns `make()`, or its saved result for the same inputs and npm packages."""
    entry = CACHE / step / digest(*inputs, (ROOT / "package-lock.json").read_bytes())
    with suppress(FileNotFoundError):
        os.utime(entry)
        return entry.read_bytes()
    content = make()
    entry.parent.mkdir(parents=True, exist_ok=True)
    # Renamed into place, so that a build running beside this one never reads half an entry.
    partial = CACHE / f"{step}.{os.getpid()}.partial"
    partial.write_bytes(content)
    partial.replace(entry)
    _drop_least_used(entry.parent)
    return content


def _drop_least_used(folder: Path) -> None:
    with suppress(FileNotFoundError):  # Another build is doing the same.
        newest_first = sorted(folder.iterdir(), key=os.path.getmtime, reverse=True)
        for entry in newest_first[ENTRIES_PER_STEP:]:
            entry.unlink()
