"""Excel workbooks, and other zip files."""

import io
import re
import zipfile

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
    assert repeat == "Sheet “Games”, row 3: “kite” repeats sheet “Toys”, row 2, so it was skipped."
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
    archive = zipfile.ZipFile(io.BytesIO(workbook(Cards=ROWS)))
    files = {name: archive.read(name) for name in archive.namelist()}
    files[SHEET], count = re.subn(b"A1:D2", size, files[SHEET])
    assert (count, read_deck(zipped(files)).cards) == (1, CARDS)


def test_limits_are_checked_before_the_workbook_is_opened():
    row = b"<row><c><v>1</v></c><c><v>2</v></c></row>"
    with pytest.raises(Refusal, match="50,000 cards"):
        read_deck(zipped({SHEET: row * (MAX_CARDS + 2)}))
    with pytest.raises(Refusal, match="100 MB"):
        read_deck(zipped({f"xl/{number}": bytes(2**20) for number in range(101)}))


@pytest.mark.parametrize(("first", "cause"), [(ROWS[0], "50,000 cards"), (HEADER, "damaged")])
def test_a_header_is_told_from_a_card_before_the_workbook_is_opened(first, cause):
    def row(numbers):
        return "<row>" + "".join(f'<c t="s"><v>{n}</v></c>' for n in numbers) + "</row>"

    strings = "".join(f"<si><t>{text}</t></si>" for text in (*first, "top", "spin", "toy", "turn"))
    sheet = row(range(4)) + row(range(4, 8)) * MAX_CARDS
    # It lacks the other parts of a workbook, so opening it finds it damaged.
    files = {SHEET: sheet, "xl/sharedStrings.xml": strings}
    with pytest.raises(Refusal, match=cause):
        read_deck(zipped(files))


@pytest.mark.parametrize(
    ("member", "cause"),
    [
        ("word/document.xml", "Word document"),
        ("Index/Document.iwa", "Numbers"),
        ("content.xml", "OpenDocument"),
        ("deck.csv", "zip archive"),
        ("xl/workbook.xml", "damaged"),
    ],
)
def test_another_zip_is_named(member, cause):
    with pytest.raises(Refusal, match=cause):
        read_deck(zipped({member: "x"}))
