"""Short ways to state what a reading should hold."""

from dataclasses import replace
from io import BytesIO

from openpyxl import Workbook

from wordpacks.files.choices import ReadingForm
from wordpacks.files.reading import read_file, read_text


def answered(source, label):
    """The reading after a tap on the answer with this label, to a question that was asked."""

    def read(form):
        assert form.is_valid()
        overrides = replace(form.overrides, encoding=form.data.get("encoding", ""))
        if isinstance(source, bytes):
            return read_file(source, overrides=overrides)
        return read_text(source, overrides)

    (answer,) = (answer for answer in read(ReadingForm({})).answers if label in answer.label)
    return read(ReadingForm({"reread": answer.value}))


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
