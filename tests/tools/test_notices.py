"""licenses.txt, against what the site really ships."""

import json
import re
import sys

import pytest

from cluegiver.tools.paths import npm_folder, npm_version
from cluegiver.tools.site.files import read_folder, unzipped
from cluegiver.tools.site.python.patches import PACKAGE_LOADER, patched_stdlib
from support.bundles import BUNDLES, bundled_files

DISTRIBUTIONS = {"markdown_it": "markdown-it-py"}  # Where the two names differ.
OURS = {"bundles", "cluegiver", "sitecustomize"}


@pytest.fixture
def unnamed(site):
    notices = (site / "licenses.txt").read_text("utf-8").lower()

    def missing(names):
        assert names
        return [name for name in names if name.lower() not in notices]

    return missing


def test_the_notices_cover_what_is_shipped(unnamed):
    names = "pyodide pyscript polyscript htpy markupsafe idiomorph workbox lucide fraunces"
    names += " openpyxl et_xmlfile segno fluent-emoji-flat mammoth cobble markdown-it-py mdurl"
    texts = ["mozilla public license", "python software foundation", "sil open font license"]
    texts += ["Copyright (c) 2015 Jak Wings", "Copyright (c) Microsoft Corporation"]
    texts += ["PyScript Development Team"]
    assert unnamed([*names.split(), *texts]) == []


def test_each_lexicon_has_the_notice_of_its_own_data(unnamed):
    assert unnamed(["WordNet 3.1 Copyright 2011", "Zemberek", "Olga Bulat", "ODbL"]) == []
    assert unnamed(["WordNet 3.0", "Zargan"]) == ["WordNet 3.0", "Zargan"]


def test_no_copyright_line_is_a_placeholder_or_a_strangers(site):
    notices = (site / "licenses.txt").read_text("utf-8")
    assert re.findall(r"Copyright.*(?:<year>|\[yyyy\]|Internet S\w+ Consortium)", notices) == []


def test_the_source_of_the_code_under_the_mpl_can_be_found(unnamed):
    sources = [
        f"github.com/pyodide/pyodide/tree/{npm_version('pyodide')}",
        "github.com/hoodmane/hiwire",
        PACKAGE_LOADER.decode(),
    ]
    assert unnamed(sources) == []


def test_every_python_package_is_named(site, unnamed):
    paths = (path for name in BUNDLES for path in bundled_files(site, name))
    packages = {re.match(r"\w+", path)[0] for path in paths} - OURS - sys.stdlib_module_names
    # A lone module that this Python does not know is from a newer standard library.
    library = unzipped((npm_folder("pyodide") / "python_stdlib.zip").read_bytes())
    newer = {re.match(r"\w+", path)[0] for path in library} - {"pyodide"}
    assert unnamed({DISTRIBUTIONS.get(each, each) for each in packages - newer}) == []


def test_everything_bundled_into_pyscripts_scripts_is_named(site, unnamed):
    names = set()
    for script in site.glob("static/pyscript-*/*.js"):
        source_map = npm_folder("@pyscript/core") / f"dist/{script.name}.map"
        for source in json.loads(source_map.read_bytes())["sources"]:
            names.update(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)/", source))
            names.update(re.findall(r"3rd-party/(.+)", source))
    assert {"polyscript", "toml.js"} <= names
    assert unnamed(names) == []


def test_every_changed_file_of_the_runtime_is_named(site, unnamed):
    library = unzipped((npm_folder("pyodide") / "python_stdlib.zip").read_bytes())
    changed = [path for path, source in patched_stdlib(library).items() if source != library[path]]
    for name, published in (
        ("pyodide", npm_folder("pyodide")),
        ("pyscript", npm_folder("@pyscript/core") / "dist"),
    ):
        (folder,) = site.glob(f"static/{name}-*")
        shipped = read_folder(folder)
        changed += (path for path in shipped if shipped[path] != (published / path).read_bytes())
    assert unnamed(changed) == []
