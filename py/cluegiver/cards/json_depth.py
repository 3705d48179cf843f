"""How deep JSON nests. Parsing very deep JSON kills the browser's Python uncatchably."""

import re
from itertools import accumulate

MAX_DEPTH = 32

_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


def too_deep(text: str) -> bool:
    """Say, without parsing it, whether `text` nests past `MAX_DEPTH`."""
    # With the escapes gone, every second piece between quotes lies outside a string.
    outside = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = re.sub(r"[^\[\]{}]+", "", outside)
    return any(map(MAX_DEPTH.__lt__, accumulate(map(_STEP.__getitem__, brackets))))
