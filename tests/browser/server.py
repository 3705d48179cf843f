"""Serves a site under a sub-path, as GitHub Pages does."""

from functools import partial
from pathlib import Path
from threading import Thread

from cluegiver.tools.serve import SiteHandler, SiteServer

PREFIX = "/some/where/"


class Server:
    """`requests` lists the paths asked for, relative to the site.

    By default nothing may be stored, so that the HTTP cache cannot stand in for the service worker.
    """

    def __init__(self, folder: Path, cache_control: str = "no-store") -> None:
        self.folder = folder
        self.requests: list[str] = []
        requests = self.requests

        class Handler(SiteHandler):
            def cache_control(self):
                return cache_control

            def do_GET(self):  # noqa: N802
                requests.append(self.path.removeprefix(PREFIX))
                if not self.path.startswith(PREFIX):
                    return self.send_error(404)
                self.path = self.path[len(PREFIX) - 1 :]
                return super().do_GET()

        self._server = SiteServer(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self._server.server_port}{PREFIX}"
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
