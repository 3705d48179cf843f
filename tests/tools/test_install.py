"""A wheel, installed away from the checkout and run with nothing on PATH."""

import os
import re
import subprocess
import sys
import sysconfig
import venv
from contextlib import closing
from http.client import HTTPConnection
from zipfile import ZipFile

import pytest

from cluegiver.tools.site.files import read_folder
from support.device import ROOT

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index"]
BARE = {"PATH": ""}


def hatchling(function, folder):
    command = [sys.executable, "-c", f"import hatchling.build as b; b.{function}({str(folder)!r})"]
    return subprocess.run(command, cwd=ROOT, env=BARE, capture_output=True, text=True, check=False)


@pytest.fixture
def command(site, tmp_path):  # noqa: ARG001 (building `site` fills the cache)
    subprocess.run(
        [*PIP, "wheel", *OFFLINE, "--no-build-isolation", "-w", tmp_path, ROOT], check=True
    )
    home = tmp_path / "venv"
    venv.create(home, symlinks=os.name == "posix")
    wheel = next(tmp_path.glob("*.whl"))
    subprocess.run([*PIP, "--python", home, "install", *OFFLINE, wheel], check=True)
    # Lends the dependencies. Python reads no .pth file there, so the checkout stays out of reach.
    packages = next(home.glob("lib/*/site-packages"))
    (packages / "lent.pth").write_text(sysconfig.get_path("purelib"))
    return home / "bin/cluegiver"


# One test, so that the wheel is built once however the tests are shared among processes.
def test_every_command_works_from_a_wheel(command, site, tmp_path):
    def run(*arguments, given=""):
        return subprocess.check_output(
            [command, *arguments], input=given, cwd=tmp_path, env=BARE, encoding="utf-8"
        )

    run("build", "out")
    assert read_folder(tmp_path / "out") == read_folder(site)
    assert run("judge", given="mouse\tmice").startswith("foul")
    assert "Cards: 200" in run("deck", "out/decks/taboo/en/midnight.csv")

    serve = [command, "serve", "--port", "0"]
    with subprocess.Popen(serve, cwd=tmp_path, env=BARE, stdout=subprocess.PIPE) as server:
        try:
            port = int(re.search(rb"http://localhost:(\d+)/", server.stdout.readline())[1])
            with closing(HTTPConnection("localhost", port)) as connection:
                connection.request("GET", "/")
                assert connection.getresponse().read() == (site / "index.html").read_bytes()
        finally:
            server.terminate()


def test_building_a_wheel_without_node_is_explained(tmp_path):
    done = hatchling("build_wheel", tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith("Building Cluegiver needs Node 20")


def test_an_editable_install_needs_no_node_and_holds_no_site(tmp_path):
    done = hatchling("build_editable", tmp_path)
    assert done.returncode == 0, done.stderr
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert not [name for name in wheel.namelist() if name.startswith("cluegiver/")]
