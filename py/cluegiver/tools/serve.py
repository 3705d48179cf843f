"""Serve the built site from this computer."""

import argparse
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from cluegiver.tools.errors import ToolError
from cluegiver.tools.site.checkout import ROOT
from cluegiver.tools.site.files import is_immutable

# Browsers refuse modules and wasm of the wrong type, and the system's table may lack them.
TYPES = {
    ".csv": "text/csv; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".py": "text/plain; charset=utf-8",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    extensions_map = TYPES

    def cache_control(self) -> str:
        # The service worker can then fill its cache without downloading the runtime again.
        return "max-age=600" if is_immutable(getattr(self, "path", "")[1:]) else "no-cache"

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control())
        self.send_header("Connection", "close")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab closed in mid-download.
            super().handle()

    def log_message(self, *_: object) -> None:
        """Keep the URL on the screen."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # The page asks for all of its files at once.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        type=Path,
        default=ROOT / "dist",
        help="a built site (default: the checkout's dist)",
    )
    parser.add_argument("--host", default="localhost", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8000, help="0 picks one (default: %(default)s)")


def run(arguments: argparse.Namespace) -> None:
    folder, host, port = arguments.folder, arguments.host, arguments.port
    if not (folder / "sw.js").is_file():
        raise ToolError(f"There is no built site in {folder}. Run `make site` first.")
    try:
        server = SiteServer((host, port), partial(SiteHandler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise ToolError(
            f"Cannot listen on {host}:{port} ({error}). "
            "Choose another port with --port, or `make play PORT=8001`."
        ) from error
    with server, suppress(KeyboardInterrupt):
        print(f"Play at http://{host}:{server.server_port}/ (Ctrl+C stops the server)", flush=True)
        server.serve_forever()
