import pytest

from tests.wordpacks.files.reading.outcomes import words
from wordpacks.files.choices import ReadingForm
from wordpacks.files.reading import read_text


def preview(text, data):
    form = ReadingForm(data)
    assert form.is_valid()
    return form, read_text(text, form.overrides)


@pytest.mark.parametrize(
    ("text", "label", "expected"),
    [
        ("Spy, Villager\nTea, Coffee", "as column names", [("Coffee", "Tea")]),
        ("Front,Back\nTea,Coffee", "line as words", [("Front", "Back"), ("Tea", "Coffee")]),
        ("Ding 1,Ding 2\nTea,Coffee", "as column names", [("Tea", "Coffee")]),
        ("Apollo 1,Apollo 2", "line as words", [("Apollo 1", "Apollo 2")]),
        ("ribosome - makes proteins", "as hints", [("ribosome",)]),
        ("cell - small, alive\nribosome - makes proteins", "as hints", [("cell",), ("ribosome",)]),
        ("cell: small, alive\nwall: hard, thick", "as hints", [("cell",), ("wall",)]),
        ("cell: a small unit", "as hints", [("cell",)]),
        ("otter, badger, heron, newt", "Pair the", [("otter", "badger"), ("heron", "newt")]),
        ("otter, badger, heron", "single words", [("otter",), ("badger",), ("heron",)]),
    ],
)
def test_the_other_reading_is_one_tap_away_and_stays_chosen(text, label, expected):
    form, reading = preview(text, {})
    (offer,) = (offer for offer in form.offers(reading) if label in offer.label)
    form, reading = preview(text, {"reread": offer.value})
    assert words(reading) == expected
    shown = {field.name: field.value() or "" for field in form.choices(reading)}
    assert words(preview(text, shown)[1]) == expected


def test_an_offer_sets_no_field_but_the_choices():
    assert ReadingForm({"reread": "text=x&header=no"}).data == {"header": "no"}


def test_an_unknown_meaning_of_a_column_is_refused():
    assert not ReadingForm({"column_1": "pack_slug"}).is_valid()


@pytest.mark.parametrize("line", ["cell (hint: small, alive)", "cell (Tipp: small, alive)"])
def test_a_comma_in_a_named_hint_needs_no_other_reading(line):
    form, reading = preview(line, {})
    assert [(entry.words, entry.hint) for entry in reading.entries] == [(("cell",), "small, alive")]
    assert form.offers(reading) == []
