import pytest

from tests.wordpacks.files.reading.outcomes import errors, words
from wordpacks.files.reading import read_text


@pytest.mark.parametrize(
    "text",
    [
        '[["Tea", "Coffee"], ["Cat", "Dog"]]',
        '[["word_b", "word_a"], ["Coffee", "Tea"], ["Dog", "Cat"]]',
        '["Tea / Coffee", "Cat - Dog"]',
        '{"Tea": "Coffee", "Cat": "Dog"}',
        '[{"civilian": "Tea", "spy": "Coffee"}, {"word2": "Dog", "word1": "Cat", "tags": ["x"]}]',
        '[{"words": ["Tea", "Coffee"]}, {"pair": ["Cat", "Dog"], "category": "Pets"}]',
        '{"a": "Tea", "b": "Coffee"}\n{"a": "Cat", "b": "Dog"}\n',
        '{"version": 2, "meta": {"by": "Sam"}, "data": [["Tea", "Coffee"], ["Cat", "Dog"]]}',
        '```json\n// ours\n[["Tea", "Coffee"], ["Cat", "Dog"]]\n```',
    ],
)
def test_every_usual_shape_gives_the_same_pairs(text):
    assert words(read_text(text)) == [("Tea", "Coffee"), ("Cat", "Dog")]


@pytest.mark.parametrize(
    "text",
    [
        '{"Bands": ["AC/DC", "Queen", "Abba"]}',
        '{"title": "Bands", "words": ["AC/DC", "Queen", "Abba"]}',
        '[{"category": "Bands", "words": [{"word": "AC/DC"}, "Queen", ["Abba"]]}]',
    ],
)
def test_single_words_are_filed_under_their_pack(text):
    reading = read_text(text)
    assert words(reading) == [("AC/DC",), ("Queen",), ("Abba",)]
    assert {entry.pack for entry in reading.entries} == {"Bands"}


def test_numbers_keep_their_spelling():
    assert words(read_text("[[1984, 2.50]]")) == [("1984", "2.50")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[\n["Tea", "Coffee"]\n["Cat", "Dog"]]', "Line 3: The JSON is broken at character 1"),
        ('[["Tea", "Coffee"], ["Owl", "owl"]]', "Item 2: “Owl” and “owl” are the same word"),
        ('[{"x": "Tea"}]', "Item 1: No key among “x” names the word"),
        (f'{{"hint": "{"x" * 61}", "pairs": [["Tea", "Coffee"]]}}', "Item 1: “xxx"),
        ('[{"word": "Tea", "buddy": "Coffee"}]', "Item 1: Does the column “buddy” hold"),
        ('[["Tea", ["Coffee"]]]', "Item 1: A list or object stands where text should be"),
        ('{"Tea": "Coffee", "Tea": "Milk"}', "The key “Tea” stands twice"),
        ('{"Hot": ["Tea", "Coffee"], "Pets": ["Cat", "Dog"]}', "pairs, or single words"),
        ('{"word_a": ["Tea"], "word_b": ["Coffee"]}', "The words stand in separate lists"),
        ('{"name": "Ours", "version": 2}', "has no list of pairs"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "There are no words"),
    ],
    ids=lambda value: value[:40],
)
def test_ambiguous_or_broken_json_is_named_with_its_cause(text, message):
    assert message in errors(read_text(text))


def test_a_key_names_any_language_that_the_site_has(settings):
    settings.LANGUAGES = [*settings.LANGUAGES, ("nl", "Nederlands")]
    (entry,) = read_text('{"nl": [["Thee", "Koffie"]]}').entries
    assert (entry.language, entry.pack) == ("nl", "")
