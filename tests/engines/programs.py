"""Finds WebKitGTK, Firefox and their drivers. Run as a script, it installs what is missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CONDA_PREFIX = Path(sys.prefix) / "engines"
# Each program, and the apt packages that may hold it. Ubuntu's `firefox` package is left
# out: it installs a snap, which cannot read the profile that geckodriver makes.
PROGRAMS = {
    "WebKitWebDriver": ("webkit2gtk-driver", "webkitgtk-webdriver"),
    "xvfb-run": ("xvfb",),
    "xauth": ("xauth",),
    "firefox": ("firefox-esr",),
    "geckodriver": (),
}
ON_CONDA_FORGE = ("firefox", "geckodriver")


def find(program: str) -> str | None:
    folders = [CONDA_PREFIX / "bin/FirefoxApp", CONDA_PREFIX / "bin", *os.get_exec_path()]
    for name in (f"{program}-esr", program):
        for folder in folders:
            if (path := shutil.which(name, path=folder)) and not _is_snap(Path(path)):
                return path
    return None


def mini_browser() -> str:
    """The browser that comes with WebKitWebDriver, which is not on PATH."""
    found = [
        *Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"),
        *Path("/usr/libexec").glob("webkit*gtk-*/MiniBrowser"),
    ]
    if not found:
        raise RuntimeError("WebKitGTK's MiniBrowser is missing. Run `make test-engines`.")
    return str(min(found))


def _is_snap(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(4096)
    return path.is_relative_to("/snap") or (start.startswith(b"#!") and b"/snap/bin/" in start)


def _missing() -> list[str]:
    return [program for program in PROGRAMS if not find(program)]


def _run(*command: str | Path) -> None:
    print("Installing:", *command, flush=True)
    subprocess.run(command, check=False)


def _apt_has(package: str) -> bool:
    return bool(subprocess.check_output(["apt-cache", "madison", package]))


def _from_apt() -> None:
    choices = [PROGRAMS[program] for program in _missing() if PROGRAMS[program]]
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    if not (choices and all(map(shutil.which, apt))):
        return
    _run(*apt, "update")
    packages = [name for names in choices if (name := next(filter(_apt_has, names), None))]
    if packages:
        _run(*apt, "install", "--yes", *packages)


def _from_conda_forge() -> None:
    packages = [program for program in _missing() if program in ON_CONDA_FORGE]
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    if packages and conda:
        verb = "install" if (CONDA_PREFIX / "conda-meta").is_dir() else "create"
        channel = ("--override-channels", "--channel", "conda-forge")
        _run(conda, verb, "--yes", "--quiet", "--prefix", CONDA_PREFIX, *channel, *packages)


if __name__ == "__main__":
    _from_apt()
    _from_conda_forge()
    if missing := _missing():
        sys.exit(
            f"Could not install {', '.join(missing)}. Put that on PATH and try again. "
            "With micromamba or conda on PATH, Firefox and geckodriver come from conda-forge."
        )
