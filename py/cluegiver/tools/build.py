"""Write the site to a folder, ready for any static host."""

import argparse
from pathlib import Path
from urllib.parse import urlsplit

from cluegiver.tools import output
from cluegiver.tools.paths import BUNDLED_SITE
from cluegiver.tools.site.link_preview import with_public_url


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help="a new or empty folder, or an earlier build"
    )
    parser.add_argument(
        "--url",
        type=parse_web_address,
        help="where the site will be published, so that a link to it shows a picture in chat apps",
    )


def parse_web_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError("give a whole address, such as https://example.org/play/")
    return text


def run(arguments: argparse.Namespace) -> None:
    # Not at the top, since the other commands would wait for it too.
    from cluegiver.tools.site.assemble import assemble

    output.check_usable(arguments.folder)  # Refuse before the slow part.
    files = output.read(BUNDLED_SITE) if BUNDLED_SITE.is_dir() else assemble()
    if arguments.url:
        files = with_public_url(files, arguments.url)
    output.write(arguments.folder, files)
    print(f"Built {len(files)} files in {arguments.folder}")
