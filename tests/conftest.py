"""The order of the tests, and the built site for any test that needs it."""

import fcntl
import gc
import os
from pathlib import Path

import pytest


def pytest_collection_modifyitems(items):
    """The browser's tests go last, so that each worker starts its browser only once."""
    items.sort(key=lambda item: item.path.parent.name == "browser")


def pytest_collection_finish():
    """Spares the garbage collector searching all the tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory) -> Path:
    """Built once and shared by all xdist workers. Copy it before changing it."""
    from cluegiver.tools.cli import main  # Pyodide loads this file too, and has no tools.

    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = shared / "site"
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "sw.js").exists():
            assert main(["build", str(folder)]) == 0
    return folder
