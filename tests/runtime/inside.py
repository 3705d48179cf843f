"""Runs in the shipped Pyodide: lends pytest the modules it needs, and keeps them from the app.

Once pytest has imported a module, the app would find it in `sys.modules` and seem to work. So
every import is checked, and fails as it would in a browser if the app asked for a lent module.
"""

import builtins
import importlib
import os
import sys
from importlib.machinery import PathFinder
from pathlib import Path

from bundles import mount

SPARE = "/spare/"
APP_PACKAGES = set()


def import_all(bundle):
    """Imports all that a bundle holds, before anything is lent or a later one is mounted."""
    for file in bundle.files:
        name = file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        if not name.startswith(("cluegiver.browser.", "pyscript")):  # These need a page.
            importlib.import_module(name)
        APP_PACKAGES.add(name.partition(".")[0])


class Lender:
    """The finder of last resort. It also fills the gaps in packages that were shipped in part."""

    @staticmethod
    def find_spec(name, _path=None, _target=None):
        package = name.split(".")[:-1]
        folders = [str(Path(SPARE, shelf, *package)) for shelf in ("library.zip", "packages")]
        return PathFinder.find_spec(name, folders)


def app_is_asking():
    """Whether the nearest caller outside the standard library is in a bundle."""
    frame = sys._getframe()  # noqa: SLF001
    while frame:
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package not in (__name__, "bundles") and package not in sys.stdlib_module_names:
            return package in APP_PACKAGES
        frame = frame.f_back
    return False


def refuse_lent(*names):
    for name in names:
        spec = getattr(sys.modules.get(name), "__spec__", None)
        if spec and (spec.origin or "").startswith(SPARE) and app_is_asking():
            raise ModuleNotFoundError(f"{name} is not shipped", name=name)


def guard_imports():
    real_import, real_import_module = builtins.__import__, importlib.import_module

    def checked_import(name, globals=None, locals=None, fromlist=(), level=0):  # noqa: A002
        module = real_import(name, globals, locals, fromlist, level)
        full = module.__name__ if level else name
        refuse_lent(full, *(f"{full}.{item}" for item in fromlist or ()))
        return module

    def checked_import_module(name, package=None):
        module = real_import_module(name, package)
        refuse_lent(module.__name__)
        return module

    builtins.__import__, importlib.import_module = checked_import, checked_import_module


def main(options):
    sys.path.remove("")  # Or the checkout's py/ folder would hide a module of pytest.
    guard_imports()  # First, so that `from importlib import import_module` gets the checked one.
    import_all(sys.modules["sitecustomize"].stdlib)
    for name in ("app", "extras"):
        import_all(mount(name, Path(f"/{name}.zst").read_bytes()))
    sys.meta_path.append(Lender)
    os.chdir("/checkout")
    import pytest

    unsupported = ["-p", "no:cacheprovider", "-p", "no:faulthandler", "--capture=sys"]
    return int(pytest.main([*unsupported, *options]))
