"""Prints how the referee rules on our own word pairs. `--misses` lists those it gets wrong."""

import sys
from collections import Counter
from pathlib import Path

from cluegiver.cards.referee import judge
from support.lexicon import lexicon

PAIRS = Path(__file__).with_name("referee_pairs")


def verdicts(name):
    """For each section of a set, the verdict on each of its pairs."""
    sections = {}
    words = lexicon(name.partition(".")[2] or "en")  # As in development.es.
    for line in (PAIRS / f"{name}.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            section = sections[line.strip("[]")] = {}
        elif not line.startswith("#"):
            for pair in line.split():
                word, clue = pair.split("/")
                section[pair] = judge([word], clue, words).verdict
    return sections


def main():
    for file in sorted(PAIRS.glob("*.txt")):
        for section, ruled in verdicts(file.stem).items():
            counts = Counter(ruled.values())
            shares = (f"{counts[v] / len(ruled):.1%} {v}" for v in ("foul", "close", "fine"))
            print(f"{file.stem}, {len(ruled)} {section}: {', '.join(shares)}")
            if "--misses" in sys.argv:
                wanted = section == "relatives"
                print(*(pair for pair, verdict in ruled.items() if (verdict == "foul") != wanted))


if __name__ == "__main__":
    main()
