"""Run only inside Pyodide, where `cluegiver.probe.run` executes code as if it were the app's."""

import pytest
from cluegiver.probe import run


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
