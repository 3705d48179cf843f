"""How deep JSON nests. Parsing very deep JSON kills the browser's Python uncatchably."""

from itertools import accumulate

MAX_DEPTH = 32

_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # 1 and -1, as signed bytes.
_NOT_BRACKETS = bytes(range(256)).translate(None, b"[{]}")


def is_too_deep(text: str) -> bool:
    """Whether `text` nests past `MAX_DEPTH`. It is not parsed."""
    # With the escapes gone, every second piece between quotes lies outside a string.
    outside = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    steps = outside.encode("ascii", "ignore").translate(_STEPS, _NOT_BRACKETS)
    return max(accumulate(memoryview(steps).cast("b")), default=0) > MAX_DEPTH
