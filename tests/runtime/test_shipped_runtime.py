"""The unit tests again, in the Python that players get."""

import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
from openpyxl import Workbook

from cluegiver.tools.site.python.bundles import pack, pack_stdlib
from cluegiver.tools.site.python.bytecode import bytecode, compile_sources
from support.bundles import bundle_path, bundled_files
from support.device import ROOT

# Every layer below the screens. A folder that does not exist has no tests yet.
LAYERS = ("cards", "games", "storage", "players", "library", "history", "play")
# These check the decks' wording, search at random or repeat the largest deck in another layout.
# That is slow, and need only be done once.
SLOW = (
    "no_slot_is_wasted",
    "no_text_crashes_it",
    "random_play",
    "whoever_comes_and_goes",
    "55_different_clues",
    "two_full_histories",
    "legal_moves_apply",
    "teams_play_in_order",
    "cards_are_conserved",
    "largest_deck_of_blocks",
    "one_card_too_many",
    "rows_are_too_many",
)
LEFT_TO_CPYTHON = ("--ignore-glob=*_fuzz.py", "-k", f"not ({' or '.join(SLOW)})")


def run_in_runtime(site, *arguments):
    script = Path(__file__).with_name("run.mjs")
    done = subprocess.run(
        ["node", script, site, sysconfig.get_path("purelib"), "-q", *arguments],
        capture_output=True,
        text=True,
        check=False,
    )
    return done.returncode, done.stdout + done.stderr


@pytest.fixture
def copy(site, tmp_path):
    return shutil.copytree(site, tmp_path / "site")


def test_the_unit_tests_pass(site):
    folders = [f"tests/{layer}" for layer in LAYERS if (ROOT / "tests" / layer).is_dir()]
    status, output = run_in_runtime(site, *folders, "tests/ui/test_formats.py", *LEFT_TO_CPYTHON)
    print(output)
    assert status == 0


def test_a_module_missing_from_the_library_fails_the_run(copy):
    files = bundled_files(copy, "python_stdlib")
    del files["csv.pyc"]
    bundle_path(copy, "python_stdlib").write_bytes(pack_stdlib(files))
    status, output = run_in_runtime(copy, "tests/cards")
    assert status != 0
    assert "No module named 'csv'" in output


def test_what_the_app_may_import_lazily(copy):
    source = {"cluegiver/probe.py": b"def run(code):\n    exec(code, {'__name__': __name__})"}
    probe = compile_sources("probe", source)
    bundle_path(copy, "app").write_bytes(pack(bundled_files(copy, "app") | bytecode(probe)))
    workbook = Workbook()
    workbook.active.append(["Café", 7])
    workbook.save(copy / "deck.xlsx")
    status, output = run_in_runtime(copy, "tests/runtime/probes.py")
    print(output)
    assert status == 0
