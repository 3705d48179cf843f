"""Rule on each line of CARD<TAB>CLUE from standard input. Commas separate the card's words."""

import argparse
import sys

from cluegiver.cards.language import ENGLISH, LANGUAGES
from cluegiver.cards.referee import Lexicon, judge, lexicon_path, load_lexicon
from cluegiver.tools.errors import ToolError
from cluegiver.tools.paths import BUNDLED_SITE
from cluegiver.tools.site.lexicon import lexicon_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language", choices=LANGUAGES, default=ENGLISH, help="of the cards and the clues"
    )
    parser.add_argument(
        "--exact", action="store_true", help="check exact words only, as for other languages"
    )


def _lexicon(language: str) -> Lexicon:
    bundled = BUNDLED_SITE / lexicon_path(language)
    text = bundled.read_text("utf-8") if bundled.exists() else lexicon_text(language)
    return load_lexicon(language, text)


def run(arguments: argparse.Namespace) -> None:
    lexicon = None if arguments.exact else _lexicon(arguments.language)
    malformed = []
    # Bytes, so that neither the locale nor one badly encoded line can stop the rest.
    for number, line in enumerate(sys.stdin.buffer, 1):
        card, tab, clue = line.decode("utf-8-sig", "replace").partition("\t")
        words = [word.strip() for word in card.split(",") if word.strip()]
        if tab and words:
            answer = "\t".join(judge(words, clue, lexicon))
        else:
            malformed.append(number)
            answer = f"error\tLine {number} needs the card's words, a tab and the clue."
        sys.stdout.buffer.write(f"{answer}\n".encode())
        sys.stdout.buffer.flush()  # The caller may wait for this answer before it asks again.
    if malformed:
        raise ToolError(
            f"Line {malformed[0]} is not CARD<TAB>CLUE. Malformed lines: {len(malformed)}."
        )
