"""Serves a site under a sub-path, as GitHub Pages does."""

from functools import partial
from pathlib import Path
from threading import Event, Thread

from cluegiver.tools import output
from cluegiver.tools.serve import SiteHandler, SiteServer
from cluegiver.tools.site.offline import service_worker

PREFIX = "/some/where/"


def missing(handler):
    handler.send_error(404)


def dropped(handler):
    handler.send_response(200)
    handler.send_header("Content-Type", handler.guess_type(handler.path))
    handler.send_header("Content-Length", "1000")
    handler.end_headers()


def answering(body: bytes):
    def answer(handler):
        handler.send_response(200)
        handler.send_header("Content-Length", str(len(body)))
        handler.end_headers()
        handler.wfile.write(body)

    return answer


class Server:
    """`requests` lists the paths asked for, relative to the site.

    By default nothing may be stored, so that the HTTP cache cannot stand in for the service worker.
    `faults` maps a path to a function that is given the handler and answers in the server's place.
    Assigning to `folder` deploys another release.
    """

    def __init__(self, folder: Path, cache_control: str = "no-store") -> None:
        self.folder = folder
        self.cache_control = cache_control
        self.requests: list[str] = []
        self.faults: dict = {}
        self.stopped = Event()
        site = self

        class Handler(SiteHandler):
            def cache_control(self):
                return site.cache_control

            def do_GET(self):  # noqa: N802
                # A browser asks the host's root for this when it shows a file with no icon.
                if self.path == "/favicon.ico":
                    return answering(b"")(self)
                path = self.path.removeprefix(PREFIX)
                site.requests.append(path)
                if fault := site.faults.get(path):
                    return fault(self)
                self.directory = str(site.folder)
                if not self.path.startswith(PREFIX):
                    return self.send_error(404)
                self.path = self.path[len(PREFIX) - 1 :]
                return super().do_GET()

        self._server = SiteServer(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self._server.server_port}{PREFIX}"
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def write_release(files: dict[str, bytes], folder: Path) -> Path:
    """A site of these files, with a worker to match."""
    files = {path: content for path, content in files.items() if path != "sw.js"}
    output.write(folder, {**files, "sw.js": service_worker(files)})
    return folder
