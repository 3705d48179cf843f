"""Prints figures as Markdown tables."""

from collections.abc import Iterable
from statistics import median


def row(label: str, *cells: str) -> None:
    print(f"| {label:<62}" + "".join(f" | {cell:>10}" for cell in cells) + " |", flush=True)


def heading(*names: str) -> None:
    print()
    row(*names)
    row(*["---"] * len(names))


def milliseconds(times: Iterable[float]) -> str:
    times = list(times)
    return f"{median(times):,.0f}" if times else ""


def spread(ratios: Iterable[float]) -> str:
    """The median, the lowest and the highest."""
    ratios = list(ratios)
    return f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
