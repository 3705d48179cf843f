"""Runs the scripts in tools/node, and keeps what they make between builds."""

import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from cluegiver.tools.errors import ToolError
from cluegiver.tools.site.checkout import ROOT, TOOLS
from cluegiver.tools.site.files import digest, read_folder

CACHE = ROOT / ".cache"
SCRIPTS = TOOLS / "node"


def run_node(script: str | Path, *arguments: str | Path) -> None:
    """`script` is the name of one of ours, or a whole path."""
    node = shutil.which("node")
    if node is None:
        raise ToolError("Building the site needs Node 20 or later, and there is no `node` on PATH.")
    done = subprocess.run(
        [node, SCRIPTS / script, *arguments], capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        raise ToolError(f"{script} failed:\n{done.stderr.strip()}")


def cached(name: str, source: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` returned when it was last called with this source, scripts and npm packages."""
    lock = (ROOT / "package-lock.json").read_bytes()
    entry = CACHE / f"{name}.{digest(source, lock, *read_folder(SCRIPTS, '*').values())}"
    try:
        return entry.read_bytes()
    except FileNotFoundError:
        content = make()
    CACHE.mkdir(exist_ok=True)
    for stale in CACHE.glob(f"{name}.*"):
        stale.unlink(missing_ok=True)
    # Renamed into place, so that a build running beside this one never reads half an entry.
    partial = CACHE / f"partial-{name}-{os.getpid()}"
    partial.write_bytes(content)
    partial.replace(entry)
    return content
