"""Run only inside Pyodide, where `cluegiver.probe.run` executes code as if it were the app's."""

import pytest
from cluegiver.probe import run

from cluegiver.cards.deck_files import ENCODINGS


@pytest.mark.parametrize(
    "code",
    [
        "import _pytest",
        "import pdb",
        "from pdb import Pdb",
        "from importlib import metadata",
        "import importlib; importlib.import_module('pdb')",
        "import random; random.main([])",  # The library imports argparse on the app's behalf.
    ],
)
def test_what_was_lent_to_pytest_is_refused(code):
    with pytest.raises(ModuleNotFoundError, match="is not shipped"):
        run(code)


@pytest.mark.parametrize(
    "code",
    [
        "import time; assert time.strptime('2020', '%Y').tm_year == 2020",
        "assert b'\\xfe'.decode('windows-1254') == 'ş'",
        "assert 'é'.encode('utf-16').decode('utf-16') == 'é'",
        "assert b'\\xef\\xbb\\xbfa'.decode('utf-8-sig') == 'a'",
        "import traceback\ntry: ''.uper\nexcept: assert 'upper' in traceback.format_exc()",
    ],
)
def test_imports_that_no_scan_can_see_work(code):
    run(code)


def test_openpyxl_reads_a_workbook():
    run(
        """import openpyxl
sheet = openpyxl.load_workbook("/site/deck.xlsx", read_only=True, data_only=True).active
assert list(sheet.values) == [("Café", 7)]"""
    )


def test_segno_makes_an_svg():
    run("import segno; assert '<path' in segno.make('é').svg_inline(title='<')")


@pytest.mark.parametrize("codec", [*ENCODINGS, "cp437", "utf-32"])
def test_the_codecs_for_deck_files_are_shipped(codec):
    run(f"assert 'a'.encode({codec!r}).decode({codec!r}) == 'a'")


@pytest.mark.filterwarnings("error")  # It only warns of data that is missing or does not match.
@pytest.mark.parametrize(
    ("codec", "text"), [("cp932", "冷蔵庫,冷たい,台所,保存"), ("koi8-r", "подушка,кровать,голова")]
)
def test_chardet_has_its_models(codec, text):
    run(
        f"""import chardet
allowed = ["cp1251", "cp1252", "cp932", "gb18030", "koi8-r"]
found = chardet.detect({text!r}.encode({codec!r}), include_encodings=allowed, compat_names=False)
assert found["encoding"] == {codec!r}"""
    )
