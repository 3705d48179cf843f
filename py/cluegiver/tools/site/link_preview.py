"""The picture that a chat app shows for a link to the site."""

from html import escape
from urllib.parse import urljoin

from cluegiver.tools.site.files import Files, digest, integrity

PICTURE = "link-preview.jpg"


def with_public_url(site: Files, url: str) -> Files:
    """Makes the picture's address absolute, as chat apps require.

    It edits a finished site, so that it also works on the one in a wheel.
    """
    address = escape(urljoin(url.removesuffix("/") + "/", PICTURE))
    old_page = site["index.html"]
    new_page = old_page.replace(f'content="{PICTURE}"'.encode(), f'content="{address}"'.encode())
    worker = site["sw.js"]
    for hashed in (digest, integrity):
        worker = worker.replace(hashed(old_page).encode(), hashed(new_page).encode())
    return site | {"index.html": new_page, "sw.js": worker}
