"""Short ways to state what a reading should hold."""

from io import BytesIO

from openpyxl import Workbook


def words(reading):
    assert [str(error) for error in reading.errors] == []
    return [entry.words for entry in reading.entries]


def errors(reading):
    return "\n".join(map(str, reading.errors))


def notes(reading):
    return "\n".join(map(str, reading.notes))


def workbook(change=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    file = BytesIO()
    book.save(file)
    return file.getvalue()
