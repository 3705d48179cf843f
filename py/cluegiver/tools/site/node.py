"""Runs the scripts in tools/node."""

import shutil
import subprocess
from pathlib import Path

from cluegiver.tools.errors import ToolError
from cluegiver.tools.site.checkout import TOOLS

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
