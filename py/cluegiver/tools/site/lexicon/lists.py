"""Reads the written lists that correct the rules."""

from collections.abc import Iterator


def pairs(text: str) -> Iterator[tuple[str, str]]:
    """Pairs each group's first word with the rest. Commas or lines separate the groups."""
    for line in text.splitlines():
        for group in line.partition("#")[0].split(","):
            if words := group.split():
                yield from ((words[0], word) for word in words[1:] or words)
