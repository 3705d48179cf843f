import pytest

from cluegiver.cards.json_depth import is_too_deep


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
    assert is_too_deep(text) is deep
