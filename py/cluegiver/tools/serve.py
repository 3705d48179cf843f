"""Serve the built site from this computer."""

import argparse
import socket
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from cluegiver.tools.errors import ToolError
from cluegiver.tools.paths import BUNDLED_SITE, ROOT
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
    ".zst": "application/zstd",
}
LOCALHOST = ("localhost", "127.0.0.1", "::1")
EVERY_ADDRESS = ("", "0.0.0.0", "::")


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

    def server_bind(self) -> None:
        # Elsewhere this only allows a quick restart. Windows would hand over a port in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


class IPv6SiteServer(SiteServer):
    address_family = socket.AF_INET6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        type=Path,
        default=BUNDLED_SITE if BUNDLED_SITE.is_dir() else ROOT / "dist",
        help="a built site (default: the installed one, or a checkout's dist)",
    )
    parser.add_argument(
        "--host", default="localhost", help="0.0.0.0 lets other devices in (default: %(default)s)"
    )
    parser.add_argument("--port", type=int, default=8000, help="0 picks one (default: %(default)s)")


def refuse_port_in_use(host: str, port: int) -> None:
    """Binding can succeed beside a program that holds the port on a wider address, or on IPv6."""
    name = "localhost" if host in EVERY_ADDRESS else host
    if name not in LOCALHOST or not 0 < port < 2**16:
        return
    try:
        socket.create_connection((name, port), timeout=0.2).close()
    except OSError:
        return
    raise OSError("another program is using that port")


def greeting(host: str, port: int) -> str:
    name = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    lines = [f"Play at http://{name}:{port}/ (Ctrl+C stops the server)"]
    if host in EVERY_ADDRESS:
        lines.append(f"On another device, use this computer's address and port {port}.")
    if host not in LOCALHOST:  # Browsers run service workers in secure contexts only.
        lines.append(
            "Offline play needs HTTPS, so other devices can play only while this server runs. "
            "`cluegiver build DIR` writes the site for an HTTPS host."
        )
    return "\n".join(lines)


def run(arguments: argparse.Namespace) -> None:
    folder, host, port = arguments.folder, arguments.host, arguments.port
    if not (folder / "sw.js").is_file():
        raise ToolError(
            f"There is no built site in {folder}. "
            "Write one with `cluegiver build DIR`, or `make site` in a checkout."
        )
    kind = IPv6SiteServer if ":" in host else SiteServer
    try:
        refuse_port_in_use(host, port)
        server = kind((host, port), partial(SiteHandler, directory=str(folder)))
    except (OSError, OverflowError, TypeError) as error:
        raise ToolError(
            f"Cannot listen on {host}:{port} ({error}). "
            "Choose another port with --port (PORT= for make), or another address with --host."
        ) from error
    with server, suppress(KeyboardInterrupt):
        print(greeting(host, server.server_port), flush=True)
        server.serve_forever()
