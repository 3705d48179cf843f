"""How wide text will be, so that the stylesheet can shrink it to fit without measuring."""

from functools import cache
from itertools import accumulate
from unicodedata import east_asian_width

# In ems of the bold typeface, rounded up.
_WIDTHS = {
    **dict.fromkeys("abcdeghknopqsuvxyz", 0.62),
    **dict.fromkeys(" ijl.,'’!-", 0.34),
    **dict.fromkeys("frtI", 0.47),
    **dict.fromkeys("mw", 0.96),
    **dict.fromkeys("MW", 1.12),
}


@cache
def _width(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    if east_asian_width(letter) in "WF":
        return 1.1
    return 0.82 if letter.isupper() else 0.72


def fit_style(text: str) -> str:
    """An inline style with three widths in ems: on one line, the widest word, on two lines."""
    words = [sum(map(_width, word)) for word in text.split()]
    space = _WIDTHS[" "]
    whole = max(1, sum(words) + space * (len(words) - 1))
    first_lines = accumulate(word + space for word in words)
    two_lines = min((max(1, line - space, whole - line) for line in first_lines), default=1)
    return (
        f"--text-width:{whole:.1f};--word-width:{max([1, *words]):.1f};"
        f"--two-line-width:{two_lines:.1f}"
    )
