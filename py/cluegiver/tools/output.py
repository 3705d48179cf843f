"""Puts a build in a folder, deleting nothing but what an earlier build wrote there."""

from collections.abc import Mapping
from pathlib import Path

from cluegiver.tools.errors import ToolError

RECORD = ".cluegiver-build"


def check_usable(folder: Path) -> None:
    if not folder.exists() or (folder / RECORD).is_file():
        return
    if not folder.is_dir():
        raise ToolError(f"{folder} is a file. Name a new or empty folder.")
    if any(folder.iterdir()):
        raise ToolError(f"{folder} holds files and is not a build. Name a new or empty folder.")


def read(folder: Path) -> dict[str, bytes]:
    """Only what the build wrote: pip adds bytecode beside any Python file that it installs."""
    names = (folder / RECORD).read_text("utf-8").splitlines()
    return {name: (folder / name).read_bytes() for name in names}


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    check_usable(folder)
    folder.mkdir(parents=True, exist_ok=True)
    record = folder / RECORD
    earlier = set(record.read_text("utf-8").splitlines()) if record.exists() else set()
    # Recorded first, so that the next build can clear up after an interrupted one.
    record.write_text("\n".join(sorted({*earlier, *files})), "utf-8")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in earlier - files.keys():
        _remove(folder.resolve(), name)
    record.write_text("\n".join(sorted(files)), "utf-8")


def _remove(folder: Path, name: str) -> None:
    path = (folder / name).resolve()
    if not (path.is_relative_to(folder) and path.is_file()):
        return
    path.unlink()
    for parent in path.parents:
        if parent == folder or any(parent.iterdir()):
            return
        parent.rmdir()
