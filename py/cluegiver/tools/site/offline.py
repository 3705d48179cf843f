"""Writes the service worker: Workbox, the lists of files, and assets/sw.js."""

import json
import re

from cluegiver.tools.messages import TRANSLATED
from cluegiver.tools.paths import ASSETS, npm_folder
from cluegiver.tools.site.files import Files, digest, integrity, is_immutable
from cluegiver.tools.site.link_preview import PICTURE

WORKBOX = ("workbox-core", "workbox-routing", "workbox-strategies", "workbox-precaching")


def catalog_path(language: str) -> str:
    return f"locale/{language}.mo"


def language_paths(site: Files) -> dict[str, list[str]]:
    """The files of each language but English, which a browser fetches only when it wants them.

    They are those that are named for the language or in a folder that is. Its catalog comes first.
    """
    found = {}
    for language in TRANSLATED:
        paths = {path for path in site if re.search(rf"/{language}[/.]", path)}
        found[language] = [catalog_path(language), *sorted(paths - {catalog_path(language)})]
    return found


def language_files(site: Files) -> dict[str, list[dict[str, str]]]:
    """Returns the same paths with their hashes, as boot/language-cache.js takes them."""
    return {
        language: [{"url": path, "integrity": integrity(site[path])} for path in paths]
        for language, paths in language_paths(site).items()
    }


def service_worker(site: Files) -> bytes:
    on_demand = {PICTURE}.union(*language_paths(site).values())  # Only chat apps want the picture.
    # Workbox fetches a file with a revision past the HTTP cache, which may hold an old release's.
    # One without may come from that cache, so the runtime is not downloaded a second time.
    # The integrity fails an install that is handed a sign-in page, or another release's file.
    precache = [
        {
            "url": path,
            "revision": None if is_immutable(path) else digest(content),
            "integrity": integrity(content),
        }
        for path, content in sorted(site.items())
        if path not in on_demand
    ]
    parts = [(npm_folder(name) / f"build/{name}.prod.js").read_text("utf-8") for name in WORKBOX]
    parts.append(f"const PRECACHE = {json.dumps(precache, indent=1)};")
    parts.append(f"const LANGUAGES = {json.dumps(language_files(site))};")
    parts += ((ASSETS / name).read_text("utf-8") for name in ("boot/language-cache.js", "sw.js"))
    return re.sub(r"//# sourceMappingURL=.*", "", "\n".join(parts)).encode()
