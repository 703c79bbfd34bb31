"""Any list reads back the same from its box and from each of its files."""

import csv
import json
from dataclasses import replace
from io import StringIO

import pytest
from django.http import QueryDict
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.lists.lines import line_of, mark_of, text_of
from game.lists.previews import MAX_PROBLEMS_SHOWN, Paste
from game.lists.views.keeping import WRITERS
from wordpacks.files.exporting import FORMATS
from wordpacks.files.reading import Overrides, cells, read_file, read_text
from wordpacks.quality.checks import find_errors
from wordpacks.quality.entries import Entry, PackDetails
from wordpacks.text import tidy

WORDS = ["Tea", "NASA", "Yo-yo", "Fish and chips", "Word", "word_a", "Total", "Left", "Right", "1"]
WORDS += ["2", "1/2", "007", "'07", "=1+1", "+44", "-ish", "@home", "N/A", "null", "#NAME?", "C#"]
WORDS += ["Food:", "1. Mai", "7 Up", "English", "French", "Spy", "easy", "猫", "🍕", "???", "***"]
SIGNS = [*"\"'“”«»,;|/\\#=-+:()[]{}*?.! é", " / ", " vs ", " - ", " or ", "hint: ", "sep=", "```"]
DETAILS = PackDetails("ours", family_safe=True, position=1, fan=False)
texts = st.sampled_from(WORDS) | st.lists(st.sampled_from(WORDS + SIGNS), max_size=3).map("".join)
texts = texts.map(tidy)
entries = st.builds(
    Entry,
    texts,
    st.just("") | texts,
    st.just("") | texts,
    pack=st.just("Ours"),
    language=st.just("en"),
    details=st.just(DETAILS),
).filter(lambda entry: not find_errors(entry))
any_list = st.lists(entries, min_size=1, max_size=5, unique_by=lambda entry: entry.key)
explained = st.builds(
    lambda entry, a, b: replace(entry, meaning_a=a, meaning_b=entry.word_b and b),
    entries,
    st.just("") | texts,
    st.just("") | texts,
)
FILES = {f"list.{name}": write for name, write in WRITERS.items()}
FILES |= {f"pack.{name}": kind.write for name, kind in FORMATS.items()}


def assert_same(reading, entries):
    assert [str(error) for error in reading.errors] == []
    assert [(e.words, e.hint) for e in reading.entries] == [(e.words, e.hint) for e in entries]


@settings(max_examples=200)
@given(any_list)
def test_any_list_reads_back_from_its_box(entries):
    text = text_of(entries)
    assert_same(read_text(text), entries)
    assert [*map(mark_of, text.splitlines())] == [mark_of(line_of(entry)) for entry in entries]


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=40)
@given(any_list)
@example(entries=[Entry("salt; pepper", pack="Ours", language="en", details=DETAILS)])
def test_any_list_reads_back_from_its_file(name, entries):
    assert_same(read_file(FILES[name](entries), name), entries)


@settings(max_examples=100)
@given(st.lists(explained, min_size=1, max_size=4, unique_by=lambda entry: entry.key))
def test_meanings_read_back_from_the_box_and_each_file_with_no_question(entries):
    text, asking = text_of(entries), Overrides(meanings="ask")
    files = (read_file(write(entries), f"list.{name}", asking) for name, write in WRITERS.items())
    for reading in (read_text(text, asking), *files):
        assert_same(reading, entries)
        assert [e.meanings for e in reading.entries] == [e.meanings for e in entries]
    assert [*map(mark_of, text.splitlines())] == [mark_of(line_of(entry)) for entry in entries]


@pytest.mark.parametrize(
    "line",
    [
        "1/2 / 1/4",
        "007 / 9/11",
        "'07 / '08",
        "+44 / -ish",
        "@home / 3.14",
        "C++ / C#",
        "AC/DC / Abba",
        "TRUE / 50%",
        '"=1+1; x" / Tea',
    ],
)
def test_the_box_shows_what_was_typed(line):
    assert text_of(read_text(line).entries) == f"{line}\n"


@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
@pytest.mark.parametrize(
    "first",
    [
        ("French", "English"),
        ("word_a", "", ",1"),
        (";",),
        ("»é", "Tea"),
        ("2", "", ";Word"),
        ("NASA",),
    ],
)
def test_a_first_line_that_looks_like_something_else_reads_back(name, first):
    entries = [Entry(*words, pack="Ours") for words in (first, ("'07", "Cat"), ("Total",))]
    assert_same(read_file(FILES[name](entries)), entries)
    assert_same(read_text(text_of(entries)), entries)


def test_a_text_export_has_no_escapes_and_an_earlier_one_loses_them():
    fractions = [Entry("1/2", "=1+1", "007", pack="Maths")]
    assert FORMATS["txt"].write(fractions) == b'# Maths\n"1/2" / "=1+1" (hint: "007")\n'
    assert_same(read_file(b"""# Maths\n"'1/2" / "'=1+1" (hint: "'007")\n"""), fractions)


@pytest.mark.parametrize("name", ["list.csv", "pack.csv", "pack.tsv"])
@pytest.mark.parametrize("separator", ",;\t")
def test_no_separator_cuts_a_formula_out_of_a_cell(name, separator):
    entries = [
        Entry("tea;=1+1;x", "a,@b;+c", 'd; -e;"=f"', pack="x;=2", language="en", details=DETAILS)
    ]
    data = FILES[name](entries)
    rows = csv.reader(StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert not [c for row in rows for c in row if c.lstrip(' "').startswith(tuple("=+-@"))]
    assert_same(read_file(data), entries)


NUMBERED = [f"w{number}" for number in range(2000)]


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        (json.dumps(NUMBERED), ""),
        (json.dumps(dict.fromkeys(NUMBERED, "x")), ""),
        (json.dumps({f"p{n}": NUMBERED[:100] for n in range(20)}), ""),
        ("".join(json.dumps({"word": word}) for word in NUMBERED), ""),
        (",".join(NUMBERED), ""),
        (" ".join(NUMBERED), "separator=space"),
        ("\n".join([",".join(NUMBERED[:40])] * 50), "groups=words"),
    ],
    ids=["array", "object", "packs", "documents", "commas", "spaces", "groups"],
)
def test_a_list_that_is_far_too_long_is_refused_before_any_entry_is_made(
    text, choices, monkeypatch
):
    monkeypatch.delattr(cells, "read_entry")
    (error,) = Paste(text, QueryDict(choices)).reading.errors
    assert "more than 500 rows" in error.message


def test_a_preview_shows_only_so_many_problems_but_removes_every_unclear_line():
    text = "Tea / Coffee\n" * 200 + "Owl / owl\n" * 200
    paste = Paste(text, QueryDict())
    preview = paste.preview(paste.reading.entries, [], total=1)
    assert len(preview.errors) == len(preview.notes) == MAX_PROBLEMS_SHOWN + 1
    assert str(preview.notes[-1]) == "And 179 more."
    assert "Owl" not in preview.without_errors(text)
