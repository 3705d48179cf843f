"""A build of the last release, to compare with."""

import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

from cluegiver.tools.paths import ROOT
from cluegiver.tools.site.cache import CACHE

RELEASE = "2b9bc8e"
BUILD = "import sys; from cluegiver.tools.cli import main; sys.exit(main(['build', 'dist']))"


def checkout() -> Path:
    """The release's files, with its site in dist/. It is built only the first time."""
    folder = CACHE / f"release-{RELEASE}"
    if not (folder / "dist/sw.js").is_file():
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder)
        (folder / "node_modules").unlink(missing_ok=True)
        (folder / "node_modules").symlink_to((ROOT / "node_modules").resolve())
        environment = os.environ | {"PYTHONPATH": str(folder / "py")}
        subprocess.run([sys.executable, "-c", BUILD], cwd=folder, env=environment, check=True)
    return folder
