import zipfile
from io import BytesIO

import pytest
from openpyxl.worksheet._reader import WorkSheetParser

from tests.wordpacks.files.reading.outcomes import errors, words, workbook
from wordpacks.files.reading import MAX_BYTES, MAX_ROWS, limits, read_file, read_text


def archive_of(sheet):
    """Not a whole workbook: the limits must strike before anything is parsed."""
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", sheet)
    return file.getvalue()


def test_a_list_over_the_size_limit_is_refused():
    assert "larger than 5 MB" in errors(read_file(b"a" * (MAX_BYTES + 1)))
    assert "larger than 5 MB" in errors(read_text("é" * (MAX_BYTES // 2 + 1)))


@pytest.mark.parametrize(
    "make",
    [
        lambda rows: b"Tea,Coffee\n" * rows,
        lambda rows: b"[" + b'["Tea","Coffee"],' * rows + b"[]]",
        lambda rows: archive_of(b"<row><c><v>1</v></c><c><v>2</v></c></row>" * rows),
    ],
    ids=["text", "json", "xlsx"],
)
def test_too_many_rows_are_refused(make):
    reading = read_file(make(MAX_ROWS + 1000))
    assert errors(reading) == "The list has more than 50,000 rows. Split it into smaller ones."
    assert reading.entries == ()


def test_the_row_limit_is_exact_and_leaves_out_the_header():
    two = limits.Limits(rows=2)
    text = "word_a,word_b\nTea,Coffee\n\nCat,Dog\n"
    assert len(words(read_text(text, limits=two))) == 2
    assert "more than 2 rows" in errors(read_text(f"{text}Up,Down", limits=two))


def test_a_small_workbook_that_unpacks_to_a_huge_one_is_refused():
    data = archive_of(b" " * (limits.MAX_UNZIPPED_BYTES + 1))
    assert len(data) < MAX_BYTES
    assert "unpacks to more than 50 MB" in errors(read_file(data))


def with_sheet_changed(data, old, new):
    file = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as source, zipfile.ZipFile(file, "w", 8) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


@pytest.mark.parametrize("cell", [b'<c s="0"/>', b'<c r="C9" s="0" />', b'<c s="0"></c>'])
def test_empty_formatted_cells_are_never_parsed(cell, monkeypatch):
    parsed = []
    parse = WorkSheetParser.parse_cell
    monkeypatch.setattr(WorkSheetParser, "parse_cell", lambda *a: parsed.append(1) or parse(*a))
    rows = (b"<row>" + cell * 50 + b"</row>") * 1000 + b"</sheetData>"
    data = with_sheet_changed(workbook(Words=[["Tea", "Coffee"]]), b"</sheetData>", rows)
    assert words(read_file(data)) == [("Tea", "Coffee")]
    assert len(parsed) == 2


def test_an_empty_cell_keeps_the_place_of_an_unnumbered_one_after_it():
    row = b"<row><c><v>1984</v></c><c/><c><v>42</v></c>"
    data = workbook(Words=[["word_a", "word_b", "hint"]])
    (entry,) = read_file(with_sheet_changed(data, b"</row>", b"</row>" + row + b"</row>")).entries
    assert (entry.words, entry.hint) == (("1984",), "42")


def test_formatting_that_cannot_be_dropped_has_a_limit():
    data = archive_of(b"<row>" + b"<c/>" * 300_001 + b"<c><v>1</v></c></row>")
    assert "too much formatting" in errors(read_file(data))


def test_an_endless_line_is_refused_by_its_number():
    assert "Line 2: This line is far too long" in errors(read_text("Tea / Coffee\n" + "a" * 5000))
