"""Writes the service worker: Workbox, the list of files to precache, and assets/sw.js."""

import base64
import hashlib
import json
import re

from cluegiver.tools.site.checkout import ASSETS, npm
from cluegiver.tools.site.files import Files, digest, is_immutable

WORKBOX = ("workbox-core", "workbox-routing", "workbox-strategies", "workbox-precaching")


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def service_worker(site: Files) -> bytes:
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
    ]
    parts = [(npm(name) / f"build/{name}.prod.js").read_text("utf-8") for name in WORKBOX]
    parts.append(f"const PRECACHE = {json.dumps(precache, indent=1)};")
    parts.append((ASSETS / "sw.js").read_text("utf-8"))
    return re.sub(r"//# sourceMappingURL=.*", "", "\n".join(parts)).encode()
