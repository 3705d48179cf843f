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
from zipfile import ZipFile

BUNDLE = Path.cwd()
SPARE = "/spare/"


def import_everything_shipped():
    """Before anything is lent. Only a browser can import `cluegiver.browser`."""
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        paths = library.namelist()
    paths += (str(path.relative_to(BUNDLE)) for path in BUNDLE.rglob("*.pyc"))
    for path in paths:
        if not path.startswith("cluegiver/browser/"):
            name = path.removesuffix(".pyc").removesuffix("/__init__")
            importlib.import_module(name.replace("/", "."))


class Lender:
    """The finder of last resort. It also fills the gaps in packages that were shipped in part."""

    @staticmethod
    def find_spec(name, _path=None, _target=None):
        package = name.split(".")[:-1]
        folders = [str(Path(SPARE, shelf, *package)) for shelf in ("library.zip", "packages")]
        return PathFinder.find_spec(name, folders)


def app_is_asking():
    """Whether the nearest caller outside the standard library is in the bundle."""
    frame = sys._getframe()  # noqa: SLF001
    while frame:
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package != __name__ and package not in sys.stdlib_module_names:
            return bool(package) and (BUNDLE / package).is_dir()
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
    sys.path[0] = str(BUNDLE)
    guard_imports()  # First, so that `from importlib import import_module` gets the checked one.
    from cluegiver.browser.extras import mount

    mount(Path("/fetched.zip").read_bytes())
    import_everything_shipped()
    sys.meta_path.append(Lender)
    os.chdir("/checkout")
    import pytest

    unsupported = ["-p", "no:cacheprovider", "-p", "no:faulthandler", "--capture=sys"]
    return int(pytest.main([*unsupported, *options]))
