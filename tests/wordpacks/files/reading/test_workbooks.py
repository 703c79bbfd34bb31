import datetime
import zipfile
from io import BytesIO

import pytest

from tests.wordpacks.files.reading.outcomes import errors, notes, words, workbook
from wordpacks.files.reading import read_file

HEADER = ["Word 1", "Word 2"]


def test_a_table_is_found_below_a_title_and_beside_a_margin():
    data = workbook(Words=[["Games night"], [], [None, *HEADER], [None, " Tea ", 1984.0]])
    reading = read_file(data, "misnamed.csv")
    assert words(reading) == [("Tea", "1984")]
    assert (reading.entries[0].line, reading.entries[0].pack) == (4, "")


def test_each_of_several_sheets_is_a_pack_and_is_named_in_errors():
    reading = read_file(workbook(Hot=[["Tea", "Coffee"]], Pets=[["Cat", "Dog"], ["Owl", "owl"]]))
    assert [entry.pack for entry in reading.entries] == ["Hot", "Pets"]
    assert errors(reading).startswith("Sheet “Pets”, row 2: ")


def test_cover_pages_and_hidden_sheets_are_left_out_with_a_note():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    data = workbook(hide, About=[["Made by Sam"]], Words=[["Tea", "Coffee"]], Old=[["Cat", "Dog"]])
    reading = read_file(data)
    assert words(reading) == [("Tea", "Coffee")]
    assert "“About”" in notes(reading)
    assert "“Old”" in notes(reading)


@pytest.mark.parametrize("lines", [["Tea / Coffee"], ["word_a;word_b", "Tea;Coffee"]])
def test_one_column_is_read_like_text(lines):
    assert words(read_file(workbook(Words=[[line] for line in lines]))) == [("Tea", "Coffee")]


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        (datetime.date(2026, 11, 7), "Line 2: A cell holds a date"),
        ("=UPPER(A2)", "Line 2: A formula has no saved result"),
        ("#REF!", "Line 2: A cell holds the spreadsheet error #REF!"),
    ],
)
def test_a_cell_that_has_lost_its_text_is_an_error(cell, message):
    assert message in errors(read_file(workbook(Words=[HEADER, ["Tea", cell]])))


def test_a_cut_off_workbook_and_another_kind_of_archive_are_refused():
    other = BytesIO()
    with zipfile.ZipFile(other, "w") as archive:
        archive.writestr("words.txt", "Tea / Coffee")
    for data in (workbook(Words=[HEADER])[:500], other.getvalue()):
        assert "damaged, or is not an XLSX workbook" in errors(read_file(data))
