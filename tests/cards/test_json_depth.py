import pytest

from cluegiver.cards.json_depth import too_deep


@pytest.mark.parametrize(
    ("text", "deep"),
    [
        ("[" * 32 + "]" * 32, False),
        ("[" * 33 + "]" * 33, True),
        ('{"a":' * 33, True),
        ("[]" * 100, False),
        ('["' + "[" * 50 + '"]', False),
        ('["\\"' + "[" * 50 + '"]', False),
        ('["\\\\",' + "[" * 50, True),
    ],
)
def test_only_brackets_outside_strings_count(text, deep):
    assert too_deep(text) is deep
