"""Properties of the reader and the export, on generated input."""

import csv
import io
import json

from hypothesis import given, reject, settings
from hypothesis import strategies as st

from cluegiver.cards.deck_files import (
    ENCODINGS,
    Options,
    Refusal,
    export_csv,
    make_card,
    read_deck,
)

quick = settings(max_examples=300, derandomize=True, database=None, deadline=None)

PIECES = [
    *"\n\n\t ,;|:-=+@'\"[]{}()#*\\/.é\u0301\u200b\0\ud800",
    *("word", "taboo 1", "taboo 2", "kite", "WIND", "Fly", "1", "2.", " - ", "---", "sep=", "\n\n"),
    *("**", "`", "> ", "## ", "|---|", "{{c1::a}}", "//", "  ", "• ", "Fruit", "a b c d e f g"),
]
pieces = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)
words = pieces | st.text(max_size=8)
grids = st.builds(
    lambda rows, delimiter: "\n".join(map(delimiter.join, rows)),
    st.lists(st.lists(pieces, max_size=6), max_size=14),
    st.sampled_from([",", ";", "\t", ": ", " ", "\n"]),
)
trees = st.recursive(
    pieces | st.integers() | st.none(),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(pieces, inner, max_size=5),
)
columns = st.integers(-1, 5)
options = st.just(Options()) | st.builds(
    Options,
    st.none() | st.sampled_from(list(ENCODINGS)),
    st.none() | st.booleans(),
    st.sampled_from([None, "rows", "columns"]),
    st.none() | columns,
    st.none() | st.lists(columns, max_size=3).map(tuple),
    st.none() | st.booleans(),
    st.none() | columns,
)


@st.composite
def cards(draw):
    try:
        forbidden = st.lists(words, max_size=12, unique_by=str.casefold)
        return make_card(draw(words.filter(str.strip)), draw(forbidden), meaning=draw(words))
    except Refusal:
        reject()


@settings(quick, max_examples=800)
@given(grids | trees.map(json.dumps) | trees.map(repr) | st.binary(), options)
def test_any_input_gives_sound_cards_or_a_deliberate_refusal(source, chosen):
    try:
        reading = read_deck(source, chosen)
    except Refusal:
        return
    assert reading.cards
    for card in reading.cards:
        assert make_card(card.word, card.forbidden, meaning=card.meaning) == card
    assert len({card.key for card in reading.cards}) == len(reading.cards)
    shown = "".join([*map(str, reading.notes), *reading.doubts, *reading.columns, reading.title])
    assert shown.encode(errors="replace").decode() == shown


@quick
@given(st.lists(cards(), min_size=1, max_size=4, unique_by=lambda card: card.key))
def test_an_export_runs_no_formula_and_comes_back_unchanged(deck):
    data = export_csv(deck)
    reading = read_deck(data)
    assert (list(reading.cards), reading.notes, reading.doubts) == (deck, (), ())
    text = data.decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    # Where semicolons are the custom, a spreadsheet cuts at those.
    cells += [cell.lstrip('" ') for cell in text.split(";")]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
