"""`cluegiver serve`."""

import re
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from cluegiver.tools.cli import main
from cluegiver.tools.serve import SiteHandler, SiteServer, greeting


def test_it_prints_a_url_that_serves_the_site(site):
    command = [Path(sys.executable).with_name("cluegiver"), "serve", site, "--port", "0"]
    wasm = next(site.rglob("*.wasm")).relative_to(site).as_posix()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r"http://localhost:(\d+)/", server.stdout.readline())[1])
            for path, kind, caching in [
                ("", "text/html", "no-cache"),
                ("sw.js", "text/javascript", "no-cache"),
                (wasm, "application/wasm", "max-age=600"),
            ]:
                with closing(HTTPConnection("localhost", port)) as connection:
                    connection.request("HEAD", f"/{path}")
                    reply = connection.getresponse()
                assert reply.status == 200
                assert reply.headers["Content-Type"] == kind
                assert reply.headers["Cache-Control"] == caching
        finally:
            server.terminate()


@pytest.mark.parametrize(
    ("host", "url", "warns"),
    [
        ("localhost", "http://localhost:80/", False),
        ("::1", "http://[::1]:80/", False),
        ("0.0.0.0", "http://localhost:80/", True),
        ("den.example", "http://den.example:80/", True),
    ],
)
def test_away_from_localhost_it_says_that_offline_play_needs_https(host, url, warns):
    assert url in greeting(host, 80)
    assert ("Offline play needs HTTPS" in greeting(host, 80)) == warns


def test_a_port_in_use_is_explained(site, capsys):
    with socket.create_server(("localhost", 0)) as taken:
        assert main(["serve", str(site), "--port", str(taken.getsockname()[1])]) == 1
    assert "Choose another port" in capsys.readouterr().err


@pytest.mark.parametrize("host", ["localhost", "0.0.0.0"])
def test_a_port_in_use_is_refused_where_binding_would_succeed(site, capsys, monkeypatch, host):
    """As on Windows and macOS, when the other program listens on every address."""
    monkeypatch.setattr(SiteServer, "server_bind", lambda _: pytest.fail("It bound the port."))
    with socket.create_server(("localhost", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["serve", str(site), "--host", host, "--port", port]) == 1
    assert "another program is using that port" in capsys.readouterr().err


@pytest.mark.parametrize(("system", "reuses"), [("win32", False), ("linux", True)])
def test_on_windows_it_does_not_ask_to_share_a_port(monkeypatch, system, reuses):
    monkeypatch.setattr(sys, "platform", system)
    with SiteServer(("127.0.0.1", 0), SiteHandler) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses


def test_a_missing_site_is_explained(tmp_path, capsys):
    assert main(["serve", str(tmp_path)]) == 1
    assert "make site" in capsys.readouterr().err
