"""Prints how many of a treebank's inflected words are called foul. Give a language and its files.

The files are CoNLL-U, as Universal Dependencies publishes them.
"""

import sys
from collections import Counter
from pathlib import Path

from cluegiver.cards.language import fold
from cluegiver.cards.referee import judge
from support.lexicon import lexicon


def inflected(language, files):
    """How often each form stands for each lemma that it differs from."""
    rows = (line.split("\t") for file in files for line in file.read_text("utf-8").splitlines())
    pairs = ((row[1], row[2]) for row in rows if len(row) == 10)
    return Counter(
        (form, lemma)
        for form, lemma in pairs
        if (form.replace("'", "") + lemma).isalpha()
        and fold(form, language) != fold(lemma, language)
    )


def main():
    language, *names = sys.argv[1:]
    pairs = inflected(language, map(Path, names))
    fouls = [
        count
        for (form, lemma), count in pairs.items()
        if judge([lemma], form, lexicon(language)).verdict == "foul"
    ]
    print(f"{len(fouls) / len(pairs):.1%} of {len(pairs)} different words")
    print(f"{sum(fouls) / pairs.total():.1%} of {pairs.total()} running words")


if __name__ == "__main__":
    main()
