import unicodedata

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from tests.text_work import TextWork
from wordpacks import text as module
from wordpacks.text import MAX_HINT_LENGTH, MAX_RAW_LENGTH, characters, normalize, saying, tidy

RUNS = ["\u0301\u0316", "\u0f73", "\uff9e\u0301", "\u0301\u200d\u0316", "\u0301\u200b\u0316", "🇩🇪"]
tricky = st.sampled_from([*"ae \u0301\u0316\u0f73\uff9e\u200d🇩🇪👩\u1100\u1161"]) | st.characters()


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("name", ["tidy", "fold", "fold_name", "tokens", "pair_key", "characters"])
def test_four_times_the_text_is_about_four_times_the_work(monkeypatch, name, run):
    work, function = TextWork(monkeypatch), getattr(module, name)
    assert 0 < work.of(function, "a" + run * 1200) < 5 * work.of(function, "a" + run * 300)


def test_a_hint_of_many_tiny_words_is_searched_in_proportion_to_its_length(monkeypatch):
    looked_at, loosen = [], saying.loosen
    monkeypatch.setattr(saying, "loosen", lambda text: looked_at.append(text) or loosen(text))
    faces = [chr(ord("😀") + number) for number in range(MAX_HINT_LENGTH)]
    assert not saying.says("".join(faces), ["".join(faces[39::-1])], "en")
    assert len(looked_at) < 10 * MAX_HINT_LENGTH


def test_the_count_shows_what_the_libraries_alone_would_cost(monkeypatch):
    work = TextWork(monkeypatch)
    assert work.of(unicodedata.normalize, "NFC", "\u0301\u0316" * 500) > 1000**2
    assert work.of(regex.findall, r"\X", "🇩🇪" * 500) > 1000**2


@given(st.lists(st.text(tricky, max_size=MAX_HINT_LENGTH)), st.sampled_from(["NFC", "NFKD"]))
def test_text_that_a_word_or_a_hint_could_hold_is_normalised_exactly(words, form):
    text = " ".join(words)
    assert normalize(form, text) == unicodedata.normalize(form, text)


@given(st.text(tricky))
def test_characters_are_unicodes_own(text):
    assert characters(text) == regex.findall(r"\X", text)


@pytest.mark.parametrize("filler", [" ", "\u200b", "\u0301", "b"])
def test_an_over_long_text_stays_too_long_however_little_of_it_can_be_seen(filler):
    assert 300 < len(tidy("a" + filler * MAX_RAW_LENGTH)) < MAX_RAW_LENGTH
