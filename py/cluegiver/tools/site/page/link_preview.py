"""The title, line and picture that a chat app shows for a link to the site."""

from urllib.parse import urljoin

import htpy as h

from cluegiver.tools.site.checkout import ASSETS
from cluegiver.tools.site.files import Files, digest, integrity
from cluegiver.ui.shell.first_paint import first_texts

# Only chat apps fetch it, so it is not precached.
PICTURE = "link-preview.jpg"


def link_preview_picture() -> Files:
    return {PICTURE: (ASSETS / PICTURE).read_bytes()}


def link_preview_tags() -> str:
    properties = {
        "og:type": "website",
        "og:title": "Cluegiver",
        "og:description": first_texts()["description"],
        "og:image": PICTURE,
        "og:image:width": "1200",
        "og:image:height": "630",
        "og:image:alt": "Cluegiver, with cards from Midnight Taboo and Color Combo",
    }
    tags = [h.meta(property=name, content=value) for name, value in properties.items()]
    return str(h.fragment[tags, h.meta(name="twitter:card", content="summary_large_image")])


def with_public_url(site: Files, url: str) -> Files:
    """Makes the picture's address absolute, as chat apps require.

    It edits a finished site, so that it also works on the one in a wheel.
    """
    picture = urljoin(url.removesuffix("/") + "/", PICTURE)
    old_tag, new_tag = (str(h.meta(property="og:image", content=at)) for at in (PICTURE, picture))
    old_page = site["index.html"]
    new_page = old_page.replace(old_tag.encode(), new_tag.encode())
    worker = site["sw.js"]
    for hashed in (digest, integrity):
        worker = worker.replace(hashed(old_page).encode(), hashed(new_page).encode())
    return site | {"index.html": new_page, "sw.js": worker}
