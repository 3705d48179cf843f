"""Times the `cluegiver` command, from the start of its process to the end."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.inputs import SIX_CARDS, as_csv, as_word_list, as_xlsx
from benchmarks.report import heading, milliseconds, row
from benchmarks.walks import LARGE

MAIN = "import sys; from cluegiver.tools.cli import main; sys.exit(main())"
CLUE = b"Beach, sand, sea\tsandy seaside\n"
# Each has its arguments, and what FILE and the standard input hold.
RUNS = {
    "`--help`": ("--help", b""),
    "`deck`, six cards": ("deck FILE", as_csv(SIX_CARDS)),
    "`deck`, a workbook of six": ("deck FILE", as_xlsx(SIX_CARDS)),
    "`deck --fill`, six words": ("deck FILE --fill en", as_word_list(SIX_CARDS)),
    "`deck`, 15,000 cards": ("deck FILE", as_csv(LARGE)),
    "`judge`, one clue": ("judge", CLUE),
    "`judge`, 5,000 clues": ("judge", CLUE * 5000),
    "`build`, nothing changed": ("build site", b""),
}


def run(checkout: Path, arguments: str, data: bytes) -> float | None:
    """Milliseconds, or None if this release does not have these arguments."""
    with TemporaryDirectory() as folder:
        Path(folder, "FILE").write_bytes(data)
        environment = os.environ | {"PYTHONPATH": str(checkout / "py")}
        command, start = [sys.executable, "-c", MAIN, *arguments.split()], perf_counter()
        done = subprocess.run(
            command, cwd=folder, env=environment, input=data, capture_output=True, check=False
        )
        if b"unrecognized arguments" in done.stderr:
            return None
        done.check_returncode()
        return (perf_counter() - start) * 1000


def print_times(checkouts: dict[str, Path], rounds: int) -> None:
    times = {(label, name): [] for label in RUNS for name in checkouts}
    for _ in range(rounds):
        for (label, name), taken in times.items():
            taken.extend(filter(None, [run(checkouts[name], *RUNS[label])]))
    ours = next(iter(checkouts))
    heading("The `cluegiver` command at full speed, ms", *checkouts)
    for label in sorted(RUNS, key=lambda label: -min(times[label, ours])):
        row(label, *(milliseconds(times[label, name]) for name in checkouts))
