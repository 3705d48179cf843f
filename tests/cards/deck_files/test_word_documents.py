"""Word documents."""

import io
import zipfile

import pytest

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import Refusal, read_deck

NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
LEVELS = "".join(f'<w:lvl w:ilvl="{n}"><w:numFmt w:val="bullet"/></w:lvl>' for n in (0, 1))
NUMBERING = (
    f'<w:numbering {NAMESPACE}><w:abstractNum w:abstractNumId="0">{LEVELS}</w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>'
)
STYLES = (
    f'<w:styles {NAMESPACE}><w:style w:type="paragraph" w:styleId="H">'
    '<w:name w:val="heading 1"/></w:style></w:styles>'
)
PAIRS = [("key", "llave"), ("roof", "tejado"), ("wall", "pared"), ("floor", "suelo")]
GLOSSARY = tuple(Card(word, (translation,)) for word, translation in PAIRS)


def run(text, bold=False):
    style = "<w:rPr><w:b/></w:rPr>" if bold else ""
    return f'<w:r>{style}<w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{text if '<' in text else run(text)}</w:p>"


def heading(text):
    return paragraph(text, '<w:pStyle w:val="H"/>')


def item(text, level=0):
    return paragraph(text, f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>')


def table(rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def document(*blocks):
    body = f"<w:document {NAMESPACE}><w:body>{''.join(blocks)}</w:body></w:document>"
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", body)
        archive.writestr("word/numbering.xml", NUMBERING)
        archive.writestr("word/styles.xml", STYLES)
    return file.getvalue()


TOP = (
    heading("At home"),
    paragraph("Name: ________"),
    paragraph("Learn these words, then use each in class."),
)


@pytest.mark.parametrize("entry", [item, paragraph])
def test_a_worksheet_gives_its_list(entry):
    reading = read_deck(document(*TOP, *(entry(word) for word, _translation in PAIRS)))
    assert reading.cards == tuple(Card(word, ()) for word, _translation in PAIRS)
    assert reading.title == "At home"
    assert "Learn these words" in " ".join(map(str, reading.notes))


@pytest.mark.parametrize(
    "blocks",
    [
        [table([("English", "Spanish"), *PAIRS])],
        [table([(run("Inglés", bold=True), run("Galego", bold=True)), *PAIRS])],
        [table(PAIRS[:2]), heading("More"), table(PAIRS[2:])],
        [item(f"{word} – {translation}") for word, translation in PAIRS],
        [paragraph(run(word, bold=True) + run(f" {translation}")) for word, translation in PAIRS],
        [paragraph(run(a) + "<w:r><w:tab/></w:r>" + run(b)) for a, b in PAIRS],
    ],
    ids=["table", "bold header", "two tables", "dashes", "bold words", "tabs"],
)
def test_a_worksheet_gives_its_glossary(blocks):
    assert read_deck(document(*TOP, *blocks)).cards == GLOSSARY


def test_lists_under_headings_are_one_list():
    blocks = [heading("Outside"), item("roof"), item("wall"), item("gate")]
    blocks += [heading("Inside"), item("floor"), item("attic")]
    words = [card.word for card in read_deck(document(*TOP, *blocks)).cards]
    assert words == ["roof", "wall", "gate", "floor", "attic"]


def test_a_definition_under_each_word_is_no_instruction():
    cards = tuple(Card(a, (), meaning=f"In Spain it is called {b}.") for a, b in PAIRS)
    blocks = (item(card.word) + paragraph(card.meaning) for card in cards)
    assert read_deck(document(*blocks)).cards == cards


def test_an_outline_gives_cards():
    cards = (Card("Kite", ("wind", "fly", "tail")), Card("Igloo", ("snow", "dome", "ice")))
    blocks = (item(card.word) + "".join(item(each, 1) for each in card.forbidden) for card in cards)
    assert read_deck(document(*blocks)).cards == cards


def test_a_table_with_a_card_in_each_cell_gives_cards():
    def cell(*words):
        return "<w:r><w:br/></w:r>".join(map(run, words))

    data = document(table([[cell("Kite", "wind", "fly"), cell("Igloo", "snow", "ice")]]))
    assert read_deck(data).cards == (Card("Kite", ("wind", "fly")), Card("Igloo", ("snow", "ice")))


def test_a_list_beside_a_table_is_read_too():
    reading = read_deck(document(table(PAIRS), *map(item, ["door", "attic", "stairs"])))
    assert reading.cards == (*GLOSSARY, Card("door", ()), Card("attic", ()), Card("stairs", ()))


@pytest.mark.parametrize(
    ("blocks", "cause"),
    [
        ([paragraph("It rained all morning and so we stayed in.")] * 4, "ordinary writing"),
        ([], "empty"),
        (["<w:p>"], "damaged"),
        ([paragraph("a" * 6 * 2**20)], "5 MB"),
    ],
    ids=["prose", "empty", "damaged", "large"],
)
def test_another_document_is_refused(blocks, cause):
    with pytest.raises(Refusal, match=cause):
        read_deck(document(*blocks))
