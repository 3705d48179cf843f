"""Runs a step of the build under Node."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from cluegiver.tools.errors import ToolError
from cluegiver.tools.paths import TOOLS
from cluegiver.tools.site.cache import cached
from cluegiver.tools.site.files import Files, read_folder, unzipped, zipped

SCRIPTS = TOOLS / "node"


def run_node(step: str, script: Path, inputs: Files, *arguments: str) -> Files:
    """Runs the script in a folder that holds `inputs`, and returns the files that it adds."""
    key = [*read_folder(SCRIPTS, "*").values(), *inputs.values(), *map(str.encode, arguments)]
    return unzipped(cached(step, key, lambda: zipped(_run(script, inputs, *arguments))))


def _run(script: Path, inputs: Files, *arguments: str) -> Files:
    node = shutil.which("node")
    if node is None:
        raise ToolError("Building the site needs Node 20 or later, and there is no `node` on PATH.")
    with TemporaryDirectory() as folder:
        for name, content in inputs.items():
            Path(folder, name).write_bytes(content)
        command = [node, str(script), *arguments]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        if done.returncode:
            raise ToolError(f"{script.name} failed:\n{done.stderr.decode().strip()}")
        files = read_folder(Path(folder))
    return {name: content for name, content in files.items() if name not in inputs}
