"""Write the site to a folder, ready for any static host."""

import argparse
from pathlib import Path

from cluegiver.tools import bundled, output
from cluegiver.tools.site.assemble import assemble


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help="a new or empty folder, or an earlier build"
    )


def run(arguments: argparse.Namespace) -> None:
    output.check(arguments.folder)  # Refuse before the slow part.
    files = output.read(bundled.SITE) if bundled.SITE.is_dir() else assemble()
    output.write(arguments.folder, files)
    print(f"Built {len(files)} files in {arguments.folder}")
