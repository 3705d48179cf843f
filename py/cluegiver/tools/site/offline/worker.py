"""Writes the service worker: Workbox, the lists of files, and assets/sw.js."""

import base64
import hashlib
import json
import re

from cluegiver.tools.site.checkout import ASSETS, npm
from cluegiver.tools.site.files import Files, digest, is_immutable
from cluegiver.tools.site.offline.languages import language_paths

WORKBOX = ("workbox-core", "workbox-routing", "workbox-strategies", "workbox-precaching")


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def language_files(site: Files) -> dict[str, list[dict[str, str]]]:
    """As boot/held.js takes them."""
    return {
        language: [{"url": path, "integrity": integrity(site[path])} for path in paths]
        for language, paths in language_paths(site).items()
    }


def service_worker(site: Files) -> bytes:
    on_demand = {path for paths in language_paths(site).values() for path in paths}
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
    parts = [(npm(name) / f"build/{name}.prod.js").read_text("utf-8") for name in WORKBOX]
    parts.append(f"const PRECACHE = {json.dumps(precache, indent=1)};")
    parts.append(f"const LANGUAGES = {json.dumps(language_files(site))};")
    parts += ((ASSETS / name).read_text("utf-8") for name in ("boot/held.js", "sw.js"))
    return re.sub(r"//# sourceMappingURL=.*", "", "\n".join(parts)).encode()
