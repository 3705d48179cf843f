"""Builds the site into the wheel, so that the installed command needs no checkout and no Node."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    _scratch: TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # It builds from the checkout, when asked to.
            return
        root = Path(self.root)
        _install_npm_packages(root)
        sys.path.insert(0, str(root / "py"))
        from cluegiver.tools.cli import main
        from cluegiver.tools.paths import BUNDLED_SITE

        self._scratch = TemporaryDirectory()
        if main(["build", self._scratch.name]):
            sys.exit(1)
        place = BUNDLED_SITE.relative_to(root.resolve() / "py")
        build_data["force_include"][self._scratch.name] = place.as_posix()

    def finalize(self, *_: object, **__: object) -> None:
        if self._scratch:
            self._scratch.cleanup()


def _install_npm_packages(root: Path) -> None:
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        sys.exit(
            "Building Cluegiver needs Node 20 or later, with `node` and `npm` on PATH. "
            "Install Node, or install a wheel that was built elsewhere: a wheel needs no Node."
        )
    # The Makefile's stamp, so that neither repeats the other's work.
    stamp = root / "node_modules/.installed"
    changed = max((root / name).stat().st_mtime for name in ("package.json", "package-lock.json"))
    if stamp.exists() and stamp.stat().st_mtime >= changed:
        return
    command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    if subprocess.run(command, cwd=root, check=False).returncode:
        sys.exit("Building Cluegiver needs its npm packages, and `npm ci` failed.")
    stamp.touch()
