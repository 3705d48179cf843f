"""The cache of the build's slow steps."""

import os

import pytest

from cluegiver.tools.site import cache


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    monkeypatch.setattr(cache, "ENTRIES_PER_STEP", 2)

    def build(inputs):
        """Returns whether the work was done again."""
        made = []
        for entry in tmp_path.glob("step/*"):  # A second passes.
            os.utime(entry, (0, entry.stat().st_mtime - 1))
        assert cache.cached("step", [inputs], lambda: made.append(1) or inputs * 2) == inputs * 2
        return bool(made)

    return build


def test_builds_that_take_turns_keep_each_others_results(build):
    assert list(map(build, (b"a", b"b", b"a", b"b"))) == [True, True, False, False]


def test_the_result_unused_for_longest_is_dropped(build):
    for inputs in (b"a", b"b", b"a", b"c"):
        build(inputs)
    assert (build(b"a"), build(b"b")) == (False, True)
