"""Read a deck file as the app does, and print what it holds."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import ENCODINGS, MAX_BYTES, Options, Reading, Refusal, read_deck
from cluegiver.cards.language import LANGUAGES
from cluegiver.cards.word_bank import WordBank, word_bank_sources
from cluegiver.tools.paths import BUNDLED_SITE, ROOT

SHOWN_CARDS = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print every card as JSON")
    parser.add_argument(
        "--fill",
        choices=LANGUAGES,
        metavar="LANGUAGE",
        help=f"give forbidden words to the cards that have none: {', '.join(LANGUAGES)}",
    )
    parser.add_argument("--encoding", choices=ENCODINGS, metavar="NAME", help=", ".join(ENCODINGS))
    parser.add_argument(
        "--header", action=argparse.BooleanOptionalAction, help="the first row names the columns"
    )
    parser.add_argument("--direction", choices=("rows", "columns"), help="how each card runs")
    parser.add_argument(
        "--word-column", type=_parse_column_number, metavar="N", help="counted from 1"
    )
    parser.add_argument(
        "--forbidden-columns", type=_parse_column_numbers, metavar="N,N", help="such as 2,3,4"
    )
    parser.add_argument(
        "--word-list", action=argparse.BooleanOptionalAction, help="every word is a card of its own"
    )
    parser.add_argument(
        "--lines-per-card", type=int, metavar="N", help="2 for a word above its translation"
    )


def run(arguments: argparse.Namespace) -> None:
    with arguments.file.open("rb") as file:
        source = file.read(MAX_BYTES + 1)  # Enough to be refused.
    try:
        reading = read_deck(source, Options(*(getattr(arguments, f) for f in Options._fields)))
    except Refusal as refusal:
        _write_lines(sys.stderr, [f"cluegiver: {refusal}"])
        raise SystemExit(1) from None
    if arguments.fill:
        reading = _fill_bare_cards(reading, arguments.fill)
    notes = reading.notes_for(reading.cards)
    _write_lines(sys.stderr, [*map(str, notes), *(f"Check: {d}" for d in reading.doubts)])
    if reading.plain_list and not arguments.fill:
        _write_lines(sys.stderr, ["This is a plain list of words: no card has forbidden words."])
    if arguments.json:
        cards = list(map(_as_json, reading.cards))
        _write_lines(sys.stdout, [json.dumps({"cards": cards}, ensure_ascii=False)])
    else:
        _write_lines(sys.stdout, _summary_lines(reading))


def _fill_bare_cards(reading: Reading, language: str) -> Reading:
    """Fills in the bare cards as the app does, and says how that went."""
    if reading.from_export:
        _write_lines(
            sys.stderr, ["Cluegiver saved this deck, so its bare cards were left as they are."]
        )
        return reading
    root = BUNDLED_SITE if BUNDLED_SITE.is_dir() else ROOT
    files = {path: root / path for path in word_bank_sources(language)}
    texts = {path: file.read_text("utf-8") for path, file in files.items() if file.exists()}
    bank = WordBank(language, texts)
    cards = tuple(bank.fill(card._replace(language=language)) for card in reading.cards)
    before, after = (sum(not card.forbidden for card in each) for each in (reading.cards, cards))
    _write_lines(sys.stderr, [f"Cards filled in: {before - after:,}. Still bare: {after:,}."])
    return reading._replace(cards=cards)


def _parse_column_number(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a column number, counted from 1")
    return int(text) - 1


def _parse_column_numbers(text: str) -> tuple[int, ...]:
    return tuple(map(_parse_column_number, text.split(",")))


def _as_json(card: Card) -> dict[str, object]:
    fields: dict[str, object] = {"word": card.word, "forbidden": card.forbidden}
    return fields | {"meaning": card.meaning} if card.meaning else fields


def _summary_lines(reading: Reading) -> Iterator[str]:
    used = reading.options
    if reading.title:
        yield f"Title: {reading.title}"
    yield f"Cards: {len(reading.cards):,}"
    if used.encoding:
        yield f"Encoding: {used.encoding}"
    if used.header is not None:
        yield f"Header: {'yes' if used.header else 'no'}"
    if used.direction:
        yield f"Direction: {used.direction}"
    roles = {reading.meaning_column: "meaning", used.word_column: "word"}
    roles |= dict.fromkeys(used.forbidden_columns or (), "forbidden")
    for index, label in enumerate(reading.columns):
        yield f"Column {label} - {roles.get(index, 'not used')}"
    yield ""
    for card in reading.cards[:SHOWN_CARDS]:
        yield f"{card.word}: {', '.join(card.forbidden)}" if card.forbidden else card.word
        if card.meaning:
            yield f"  {card.meaning}"
    if len(reading.cards) > SHOWN_CARDS:
        yield f"… and {len(reading.cards) - SHOWN_CARDS:,} more"


def _write_lines(stream: TextIO, lines: Iterable[str]) -> None:
    # Bytes, so that the locale cannot spoil a deck in another script.
    stream.buffer.write("".join(f"{line}\n" for line in lines).encode())
    stream.buffer.flush()
