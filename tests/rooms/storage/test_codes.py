import pytest

from rooms.models import ExpiredCode
from rooms.storage import codes, store
from tests.rooms.views.phones import open_room


def test_a_code_has_no_vowel_digit_or_letter_that_looks_like_one():
    made = {codes.new_code() for _ in range(500)}
    assert len(made) > 490
    assert all(map(codes.is_code, made))
    assert not set("".join(made)) & set("AEIOUY0123456789BGLQSZ")


def test_a_code_that_suggests_a_rude_word_is_drawn_again(monkeypatch):
    letters = iter("DFCKDD" + "HHKKKH" + "CDHJMN")
    monkeypatch.setattr("secrets.choice", lambda alphabet: next(letters))
    assert codes.new_code() == "CDHJMN"


@pytest.mark.parametrize("typed", ["cdhjmn", " CDH JMN\n", "cdh-jmn", "ＣＤＨＪＭＮ"])
def test_typing_a_code_ignores_case_spaces_dashes_and_width(typed):
    assert codes.read_code(typed) == "CDHJMN"


@pytest.mark.usefixtures("pack")
def test_a_code_in_use_or_lately_expired_is_not_given_out(monkeypatch):
    ExpiredCode.objects.create(code="DDDDDD")
    monkeypatch.setattr(codes, "new_code", iter(["CCCCCC", "CCCCCC", "DDDDDD", "HHHHHH"]).__next__)
    assert [open_room(1)[0].code, open_room(2)[0].code] == ["CCCCCC", "HHHHHH"]
    assert len(store.read("CCCCCC").room.seats) == 1
