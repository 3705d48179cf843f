"""The site's files, held in memory until the whole build has succeeded."""

import base64
import hashlib
import io
import marshal
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from string import Template

Files = dict[str, bytes]


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def integrity(content: bytes) -> str:
    """Returns the hash as `fetch` and the Content-Security-Policy take it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def fill_template(template: Path, values: Mapping[str, str]) -> bytes:
    return Template(template.read_text("utf-8")).substitute(values).encode()


def add_hashed(site: Files, name: str, content: bytes) -> str:
    """Adds a file under a path that changes whenever its content does, and returns the path."""
    file = PurePosixPath(name)
    path = f"static/{file.stem}.{digest(content)}{file.suffix}"
    site[path] = content
    return path


def is_immutable(path: str) -> bool:
    """Whether the path holds a hash or a version, so that any cached copy is the right one."""
    return path.startswith("static/")


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.glob(pattern))
        if path.is_file() and not path.name.startswith(".")
    }


def marshalled(files: Files) -> bytes:
    """In marshal's version 2, as later ones write equal values differently from run to run."""
    return marshal.dumps(dict(sorted(files.items())), 2)


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_STORED) -> bytes:
    """Equal files give equal bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], method, compresslevel=9)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
