"""What the build writes."""

import gzip
import re

import pytest

from benchmarks.download import LANGUAGE_BUDGET, WHOLE_BUDGET, gzip_size
from cluegiver.cards.word_bank import word_bank_path
from cluegiver.tools.cli import main
from cluegiver.tools.errors import ToolError
from cluegiver.tools.paths import ROOT, npm_folder
from cluegiver.tools.site.files import digest, read_folder
from cluegiver.tools.site.icons import svg_symbol
from cluegiver.tools.site.link_preview import PICTURE, with_public_url
from cluegiver.tools.site.offline import language_paths, service_worker
from cluegiver.tools.site.python.bytecode import compile_sources
from cluegiver.ui.shell.first_paint import first_paint, start_up_texts
from support.bundles import BUNDLES, bundled_files


def test_pyodide_still_steers_ipads_round_the_webkit_crash(site):
    """314.0.8 dropped this check, and a WebKit bug then crashes Pyodide on iPadOS 18."""
    (loader,) = site.glob("static/pyodide-*/pyodide.mjs")
    assert loader.parent.stem == "pyodide-314.0.7"
    assert "maxTouchPoints" in loader.read_text("utf-8")


def test_the_cut_interpreter_is_not_at_the_path_of_the_published_one(site):
    """Browsers and the precache take any copy that they hold of a path under static/."""
    (folder,) = site.glob("static/pyodide-*")
    files = read_folder(folder)
    assert folder.suffix == f".{digest(*files.values())}"
    for name in ("pyodide.asm.mjs", "pyodide.asm.wasm"):
        assert len(files[name]) < (npm_folder("pyodide") / name).stat().st_size - 400_000
        assert b"sqlite3_blob_reopen" not in files[name]


def test_the_page_holds_the_home_screen_and_its_icons(site):
    page = (site / "index.html").read_text("utf-8")
    assert first_paint() in page
    used = set(re.findall(r'href="#(i-[\w-]+)"', page))
    assert used
    assert used <= set(re.findall(r'<symbol id="([\w-]+)" viewBox="0 0 24 24">', page))


def test_an_unknown_icon_is_refused():
    with pytest.raises(ToolError, match="no-such-icon"):
        svg_symbol("no-such-icon")


def test_the_bundle_is_compiled_and_leaves_out_the_tools(site):
    names = bundled_files(site, "app").keys()
    assert {"cluegiver/browser/start.pyc", "htpy/__init__.pyc", "markupsafe/_native.pyc"} <= names
    assert [name for name in names if "/tools/" in name or not name.endswith(".pyc")] == []


def test_the_extras_hold_what_the_start_does_not_need(site):
    app, library, extras = (bundled_files(site, name).keys() for name in BUNDLES)
    packages = ("cluegiver/cards/referee", "openpyxl", "segno", "xml")
    assert {f"{package}/__init__.pyc" for package in packages} <= extras
    assert not extras & (app | library)
    assert "segno/cli.pyc" not in extras


def precached(site):
    return precached_by((site / "sw.js").read_bytes())


def precached_by(worker):
    return set(re.findall(r'"url": "(.+)",\n *"revision"', worker.decode()))


def test_the_precache_and_each_language_are_within_budget(site):
    assert gzip_size(site, [*precached(site), "sw.js"]) <= WHOLE_BUDGET
    for language, paths in language_paths(read_folder(site)).items():
        assert gzip_size(site, paths) <= LANGUAGE_BUDGET, language


def test_other_languages_add_little_to_the_page(site):
    page = (site / "index.html").read_bytes()
    without = re.sub(rb'id="translations">.*?</script>', b"", page)
    assert 0 < len(gzip.compress(page)) - len(gzip.compress(without)) <= 5000


def test_a_syntax_error_names_its_file():
    with pytest.raises(ToolError, match=r'"cluegiver/oops.py", line 2'):
        compile_sources("oops", {"cluegiver/oops.py": b"\ndef"})


def test_the_worker_precaches_every_file_but_the_other_languages(site):
    files = read_folder(site)
    languages = language_paths(files)
    for language, paths in languages.items():
        assert paths == [
            f"locale/{language}.mo",
            f"decks/color-clues/{language}.csv",
            *(f"decks/taboo/{language}/{deck}.csv" for deck in ("everyday", "kids", "party")),
            f"decks/word-bank/{language}.csv",
            f"pictures/{language}.json",
            f"words/{language}.txt",
        ]
    assert precached(site) == files.keys() - {"sw.js", PICTURE}.union(*languages.values())


def test_each_word_bank_is_cached_with_its_language(site):
    banks = {language: word_bank_path(language) for language in ("en", "es")}
    files = read_folder(site) | dict.fromkeys(banks.values(), b"word")
    files.pop(word_bank_path("tr"), None)
    languages = language_paths(files)
    assert banks["es"] in languages["es"]
    assert word_bank_path("tr") not in languages["tr"]
    assert precached_by(service_worker(files)) & {*banks.values()} == {banks["en"]}
    for bank in (ROOT / "decks/word-bank").glob("*.csv"):
        assert (site / word_bank_path(bank.stem)).read_bytes() == bank.read_bytes()


def test_no_browser_is_to_translate_the_cards(site):
    assert re.search(r'<html [^>]*translate="no"', (site / "index.html").read_text("utf-8"))


@pytest.mark.parametrize("url", ["https://example.test/a&b", "https://example.test/a&b/"])
def test_a_link_preview_has_an_absolute_picture_and_the_worker_still_matches(site, url):
    files = with_public_url(read_folder(site), url)
    page = files["index.html"].decode()
    tags = dict(re.findall(r'<meta property="og:([\w:]+)" content="(.+?)"', page))
    assert tags["image"] == f"https://example.test/a&amp;b/{PICTURE}"
    assert (tags["title"], tags["description"]) == ("Cluegiver", start_up_texts()["description"])
    assert len(files[PICTURE]) < 300_000  # WhatsApp drops a larger one.
    worker = files.pop("sw.js")
    assert worker == service_worker(files)


@pytest.mark.parametrize(
    "url", ["example.test", "/play/", "ftp://example.test", "http://a.test/?b"]
)
def test_a_partial_address_is_refused(url, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["build", str(tmp_path), "--url", url])
    assert "whole address" in capsys.readouterr().err


def test_building_again_gives_the_same_files(site, tmp_path):
    assert main(["build", str(tmp_path), "--url", "https://example.test"]) == 0
    assert read_folder(tmp_path) == with_public_url(read_folder(site), "https://example.test")
