"""Reads the Python that a built site ships."""

import marshal

import zstandard

from cluegiver.tools.site.files import unzipped

BUNDLES = ("app", "python_stdlib", "extras")


def bundle_path(site, name):
    (path,) = site.glob(f"static/{name}.*")
    return path


def bundled_files(site, name):
    content, plain = bundle_path(site, name).read_bytes(), {}
    if name == "python_stdlib":
        plain = unzipped(content)
        content = plain.pop("stdlib.zst")
    return plain | marshal.loads(zstandard.decompress(content))
