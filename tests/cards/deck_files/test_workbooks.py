"""Excel workbooks, and other zip files."""

import io
import re
import zipfile
from datetime import date, time, timedelta

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from cluegiver.cards.card import Card
from cluegiver.cards.deck_files import MAX_CARDS, Refusal, read_deck

HEADER = ["Word", "Taboo 1", "Taboo 2", "Taboo 3"]
ROWS = [["kite", "wind", "string", "fly"], ["chess", "king", 64, "board"]]
CARDS = (Card("kite", ("wind", "string", "fly")), Card("chess", ("king", "64", "board")))
SHEET = "xl/worksheets/sheet1.xml"


def workbook(bold=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
        for cell in (cell for number in bold for cell in sheet[number]):
            cell.font = Font(bold=True)
    book.save(out := io.BytesIO())
    return out.getvalue()


def zipped(files):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def unzipped(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def test_every_sheet_of_cards_is_read_and_the_others_are_noted():
    reading = read_deck(
        workbook(
            Scores=[["Red", 4], ["Blue", 7], ["Green", 2]],
            Toys=[HEADER, ROWS[0]],
            Games=[HEADER, ROWS[1], ROWS[0]],
            Hidden=[["top", "spin", "toy"]],
            Blank=[],
        )
    )
    assert (reading.cards, reading.doubts, reading.options.encoding) == (CARDS, (), None)
    repeat, hidden, scores = map(str, reading.notes)
    assert repeat.startswith("Sheet “Games”, row 3: “kite” is already in the deck (sheet “Toys”")
    assert hidden.startswith("Sheet “Hidden”: It is hidden")
    assert scores.startswith("Sheet “Scores”: It was skipped.")


def test_bold_rows_show_a_print_grid():
    grid = [*zip(*ROWS, strict=True), *zip("abcd", "efgh", strict=True)]
    reading = read_deck(workbook(bold=(1, 5), Cards=grid))
    assert reading.cards == (*CARDS, Card("a", tuple("bcd")), Card("e", tuple("fgh")))


def test_one_column_is_read_as_text():
    rows = [["kite: wind, string, fly"], ["chess: king, 64, board"]]
    assert read_deck(workbook(Cards=rows)).cards == CARDS


@pytest.mark.parametrize("size", [b"A1:XFD1048576", b"A1"])
def test_the_declared_size_is_ignored(size):
    files = unzipped(workbook(Cards=ROWS))
    files[SHEET], count = re.subn(b"A1:D2", size, files[SHEET])
    assert (count, read_deck(zipped(files)).cards) == (1, CARDS)


def test_limits_are_checked_before_the_workbook_is_opened():
    row = b"<row><c><v>1</v></c><c><v>2</v></c></row>"
    with pytest.raises(Refusal, match="50,000 cards"):
        read_deck(zipped({SHEET: row * (MAX_CARDS + 2)}))
    with pytest.raises(Refusal, match="100 MB"):
        read_deck(zipped({f"xl/{number}.xml": bytes(2**20) for number in range(101)}))


def test_empty_rows_count_for_nothing():
    files = unzipped(workbook(Cards=ROWS))
    empty = b'<row><c s="0"/><c s="0"/></row>' * (2 * MAX_CARDS)
    files[SHEET] = files[SHEET].replace(b"</sheetData>", empty + b"</sheetData>")
    assert read_deck(zipped(files)).cards == CARDS


def test_strict_open_xml_is_read():
    usual = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/"
    files = unzipped(workbook(Cards=ROWS))
    strict = {name: re.sub(usual, rb"purl.oclc.org/ooxml/\1/", xml) for name, xml in files.items()}
    assert strict != files
    assert read_deck(zipped(strict)).cards == CARDS


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (0.5, "0%", "50%"),
        (0.125, "0.0%", "12.5%"),
        (1000, '"£"#,##0', "£1,000"),
        (9.5, "#,##0.00\\ [$€-407]", "9.50 €"),
        (2.5, "0", "3"),
        (1234.5, "#,##0.0#", "1,234.5"),
        (3.14159, "0.0#", "3.14"),
        (100, "0.##", "100"),
        (7, "000", "007"),
        (1.5, "# ?/?", "1 1/2"),
        (0.1 + 0.2, "General", "0.3"),
        (True, "General", "TRUE"),
        (time(9, 5), "h:mm", "9:05"),
        (time(17, 0), "h:mm AM/PM", "5:00 PM"),
        (timedelta(hours=36), "[h]:mm", "36:00"),
        (date(2001, 9, 11), "m/d", "9/11"),
        (date(1969, 7, 20), "dd.mm.yyyy", "20.07.1969"),
        (date(2020, 7, 4), "d-mmm", "4-Jul"),
    ],
)
def test_a_cell_is_read_as_excel_shows_it(value, style, shown):
    book = Workbook()
    for row in (HEADER, ROWS[0], ["odd", value, "one", "out"], ROWS[1]):
        book.active.append(row)
    book.active["B3"].number_format = style
    book.save(out := io.BytesIO())
    assert read_deck(out.getvalue()).cards[1] == Card("odd", (shown, "one", "out"))


@pytest.mark.parametrize(
    ("usual", "odd"),
    [
        (b'<fills count="2">', b"<fills><fill/>"),
        (b'<family val="2"', b'<family val="34"'),
        (b"<xf ", b'<xf unknown="1" '),
    ],
)
def test_styles_that_openpyxl_rejects_do_no_harm(usual, odd):
    files = unzipped(workbook(Cards=ROWS))
    assert usual in files["xl/styles.xml"]
    files["xl/styles.xml"] = files["xl/styles.xml"].replace(usual, odd)
    assert read_deck(zipped(files)).cards == CARDS


def test_an_escaped_line_break_separates_words():
    rows = [[word, "_x000D__x000A_".join(map(str, rest))] for word, *rest in ROWS]
    assert read_deck(workbook(Cards=rows)).cards == CARDS


def test_a_formula_with_no_stored_value_is_noted():
    reading = read_deck(workbook(Cards=[HEADER, [*ROWS[0][:3], "=B2"], ROWS[1]]))
    assert reading.cards[0] == Card("kite", ("wind", "string"))
    assert list(map(str, reading.notes)) == [
        "Row 2: A formula has no saved result, so it was left out."
    ]


def test_one_column_of_words_is_a_plain_list():
    reading = read_deck(workbook(bold=[1], Cards=[["Spelling"], ["kite"], ["top"], ["drum"]]))
    assert ([card.word for card in reading.cards], reading.title) == (
        ["kite", "top", "drum"],
        "Spelling",
    )


@pytest.mark.parametrize(
    ("member", "cause"),
    [
        ("word/document.xml", "damaged"),
        ("collection.anki21", "Notes in Plain Text"),
        ("Index/Document.iwa", "Numbers"),
        ("content.xml", "OpenDocument"),
        ("deck.csv", "zip file"),
        ("xl/workbook.xml", "damaged"),
    ],
)
def test_another_zip_is_named(member, cause):
    with pytest.raises(Refusal, match=cause):
        read_deck(zipped({member: "x"}))
