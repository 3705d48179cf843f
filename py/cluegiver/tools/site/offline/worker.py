"""Writes the service worker: Workbox, the lists of files, and assets/sw.js."""

import json
import re

from cluegiver.tools.site.checkout import ASSETS, npm
from cluegiver.tools.site.files import Files, digest, integrity, is_immutable
from cluegiver.tools.site.offline.languages import language_files, language_paths
from cluegiver.tools.site.page.link_preview import PICTURE

WORKBOX = ("workbox-core", "workbox-routing", "workbox-strategies", "workbox-precaching")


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
        if path not in on_demand and path != PICTURE
    ]
    parts = [(npm(name) / f"build/{name}.prod.js").read_text("utf-8") for name in WORKBOX]
    parts.append(f"const PRECACHE = {json.dumps(precache, indent=1)};")
    parts.append(f"const LANGUAGES = {json.dumps(language_files(site))};")
    parts += ((ASSETS / name).read_text("utf-8") for name in ("boot/language-cache.js", "sw.js"))
    return re.sub(r"//# sourceMappingURL=.*", "", "\n".join(parts)).encode()
