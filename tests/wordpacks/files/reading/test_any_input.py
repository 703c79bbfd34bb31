"""Whatever arrives, the reader answers with sound entries or with errors."""

import json
import zipfile
from io import BytesIO

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.wordpacks.files.reading.outcomes import workbook
from wordpacks.files.choices import SEPARATORS
from wordpacks.files.reading import ENCODINGS, Overrides, read_file, read_text
from wordpacks.quality.checks import find_errors
from wordpacks.text import tidy

NAMES = ["word", "word_a", "word_b", "hint", "pack", "pairs", "name", "language", "aliases_a"]
NAMES += [
    "pack_slug",
    "pack_position",
    "retired",
    "Tea",
    "Café",
    "1",
    "Total",
    "",
    "null",
    "#html:true",
]
SIGNS = [*",;\t|/\n\n\n\r\"'#:-()[]{}\0\ufeff\u200b“”", " / ", " vs ", "1. ", "sep=", " ", "# "]
pieces = st.sampled_from(NAMES + SIGNS) | st.text(st.characters(), max_size=3)
texts = st.lists(pieces, max_size=25).map("".join)
overrides = st.just(Overrides()) | st.builds(
    Overrides,
    header=st.none() | st.booleans(),
    separator=st.sampled_from(["", *SEPARATORS]) | st.text(max_size=2),
    columns=st.lists(st.sampled_from(["", "word_a", "word_b", "hint", "unused"])).map(tuple),
    groups=st.sampled_from(["", "pairs", "words"]),
    encoding=st.sampled_from(["", *ENCODINGS, "idna", "unicode_escape", "\0"]),
)
documents = st.recursive(
    st.none() | st.booleans() | st.floats() | pieces,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(pieces, inner, max_size=4),
    max_leaves=12,
)
WORKBOOK = workbook(Words=[["word_a", "word_b"], ["Tea", 1]])


def assert_sound(reading):
    assert reading.entries or reading.errors or reading.wordless
    for entry in reading.entries:
        assert find_errors(entry) == []
        assert all(tidy(text) == text for text in (*entry.words, entry.hint, entry.pack))
    for problem in (*reading.errors, *reading.notes, *reading.repeats):
        assert str(problem).encode()


@settings(max_examples=600)
@given(texts, overrides)
def test_any_text_is_read_or_refused(text, overrides):
    assert_sound(read_text(text, overrides))


@settings(max_examples=300)
@given(st.binary(max_size=60) | texts.map(lambda text: text.encode("cp1252", "replace")), overrides)
def test_any_bytes_are_read_or_refused(data, overrides):
    assert_sound(read_file(data, overrides=overrides))


@settings(max_examples=300)
@given(documents, overrides)
def test_any_json_is_read_or_refused(document, overrides):
    assert_sound(read_file(json.dumps(document).encode(), "words.json", overrides))


@settings(max_examples=60)
@given(st.data())
def test_any_damage_inside_a_workbook_is_read_or_refused(data):
    damaged = BytesIO()
    with zipfile.ZipFile(BytesIO(WORKBOOK)) as source, zipfile.ZipFile(damaged, "w") as target:
        victim = data.draw(st.sampled_from(source.namelist()))
        for name in source.namelist():
            content = source.read(name)
            if name == victim:
                cut = data.draw(st.integers(0, len(content)))
                content = content[:cut] + data.draw(st.binary(max_size=3)) + content[cut + 1 :]
            target.writestr(name, content)
    assert_sound(read_file(damaged.getvalue()))
