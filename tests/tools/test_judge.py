"""`cluegiver judge`, and the lexicon that the build ships."""

import gzip
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.referee import verdicts
from cluegiver.cards.referee import lexicon_path


def run(folder, lines, *options):
    command = [Path(sys.executable).with_name("cluegiver"), "judge", *options]
    done = subprocess.run(command, input=lines, cwd=folder, capture_output=True, check=False)
    answers = [line.split("\t")[0] for line in done.stdout.decode().splitlines()]
    return done.returncode, answers, done.stderr.decode()


def test_each_line_gets_one_answer(tmp_path):
    lines = b"cat, mouse\tmice\r\ncar\tcarrot\ntug of war\tof\ncat\t\xff\ncat\t"
    assert run(tmp_path, lines) == (0, ["foul", "fine", "close", "fine", "fine"], "")


def test_a_malformed_line_keeps_its_place_and_fails_the_run(tmp_path):
    status, answers, errors = run(tmp_path, b"cat\tcats\nno tab\n\n,\tdog\ncat\tdog\n")
    assert (status, answers) == (1, ["foul", "error", "error", "error", "fine"])
    assert "Line 2 is not CARD<TAB>CLUE" in errors


def test_exact_words_only(tmp_path):
    assert run(tmp_path, b"cat\tcats\ncat\tCat\n", "--exact")[1] == ["fine", "foul"]


def test_the_language_is_english_unless_another_is_named(tmp_path):
    lines = "tener\ttuvieron\nmouse\tmice\ncanción\tCANCIONES\n".encode()
    assert run(tmp_path, lines)[1][:2] == ["fine", "foul"]
    assert run(tmp_path, lines, "--language", "es")[1] == ["foul", "fine", "foul"]
    assert run(tmp_path, lines, "--language", "es", "--exact")[1] == ["fine", "fine", "fine"]
    status, answers, errors = run(tmp_path, lines, "--language", "fr")
    assert (status, answers) == (2, [])
    assert "invalid choice" in errors


def test_the_lexicon_is_small_credited_and_no_part_of_start_up(site):
    assert len(gzip.compress((site / lexicon_path("en")).read_bytes())) <= 400_000
    assert "Princeton University" in (site / "licenses.txt").read_text("utf-8")
    assert lexicon_path("en") not in (site / "index.html").read_text("utf-8")


@pytest.mark.parametrize("language", ["es", "de", "tr"])
def test_another_lexicon_is_small_credited_and_not_precached(site, language):
    assert len(gzip.compress((site / lexicon_path(language)).read_bytes())) <= 800_000
    assert "Open Database License" in (site / "licenses.txt").read_text("utf-8")
    precache = (site / "sw.js").read_text("utf-8").partition("const PRECACHE")[2].partition(";")[0]
    assert lexicon_path("en") in precache
    assert lexicon_path(language) not in precache


@pytest.mark.parametrize("language", ["", ".es", ".de", ".tr"])
def test_the_development_pairs_are_still_told_apart(language):
    fouls = {
        section: list(ruled.values()).count("foul") / len(ruled)
        for section, ruled in verdicts(f"development{language}").items()
    }
    assert fouls["relatives"] >= 0.95
    assert fouls["look-alikes"] <= 0.05


@pytest.mark.parametrize("language", ["es", "de", "tr"])
def test_derived_words_are_called_foul_or_close(language):
    ruled = verdicts(f"derived_development.{language}")
    relatives, look_alikes = (list(ruled[name].values()) for name in ("relatives", "look-alikes"))
    assert relatives.count("fine") <= 0.15 * len(relatives)
    assert look_alikes.count("foul") <= 2
