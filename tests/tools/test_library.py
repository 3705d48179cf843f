"""Which modules of the standard library are shipped."""

from cluegiver.tools.site.python.bytecode import Module, compile_sources
from cluegiver.tools.site.python.stdlib import named_codecs, reachable_modules


def module(name, imports=(), lazy=(), at_start=False, frozen=False):
    return {name: Module(name, b"", list(imports), list(lazy), at_start, frozen)}


LIBRARY = (
    module("abc")
    | module("argparse")
    | module("calendar", lazy=["argparse", "locale"])
    | module("html")
    | module("html.parser", imports=["re", "_builtin"])
    | module("locale")
    | module("os", imports=["abc"], at_start=True, frozen=True)
    | module("re")
)


def shipped(users):
    return reachable_modules(LIBRARY, users).keys() - {"abc"}


def test_start_up_modules_are_kept_unless_the_interpreter_has_them():
    assert reachable_modules(LIBRARY, {}).keys() == {"abc"}


def test_a_lazy_import_brings_its_package_and_its_own_imports():
    assert shipped(module("cluegiver.x", lazy=["html.parser"])) == {"html", "html.parser", "re"}


def test_command_lines_are_left_out_unless_the_app_asks():
    assert shipped(module("cluegiver.x", ["calendar"])) == {"calendar", "locale"}
    assert shipped(module("htpy", lazy=["argparse"])) == set()
    assert shipped(module("cluegiver.x", lazy=["argparse"])) == {"argparse"}


def test_a_codec_is_found_by_any_of_its_names():
    found = named_codecs([b"data.decode('KOI8-R')", b'CODECS = ["latin2"]'])
    assert found == {"encodings.koi8_r", "encodings.iso8859_2"}


def test_the_scan_finds_imports_wherever_they_can_run():
    source = b"""
from . import sibling
if TYPE_CHECKING:
    import never
try:
    import first
except ImportError:
    import second
class Reader:
    async def read(self):
        with open(self.name):
            from zipfile import Path
"""
    found = compile_sources("scan", {"app/x.py": source})
    assert found["app.x"].imports == ["app", "app.sibling", "first", "second"]
    assert found["app.x"].lazy_imports == ["zipfile", "zipfile.Path"]
