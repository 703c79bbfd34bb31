import csv

from game.computer.associations import read_associations
from wordpacks.builtin.reading import BUILTIN_DIR
from wordpacks.language.family_filter import is_rude
from wordpacks.language.text import fold


def test_they_are_for_words_that_have_a_clue_list(english):
    assert read_associations("en").keys() <= {fold(word.text) for word in english.words}


def test_each_is_one_word_and_none_is_rude():
    words = {one for associations in read_associations("en").values() for one in associations}
    assert not [one for one in words if len(one.split()) != 1 or is_rude(one, "en")]


def test_none_is_the_other_word_of_a_pair():
    known = {word: {*map(fold, said)} for word, said in read_associations("en").items()}
    for path in (BUILTIN_DIR / "en").glob("*.csv"):
        for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
            if row.get("clues_b"):
                first, second = fold(row["word_a"]), fold(row["word_b"])
                assert second not in known.get(first, ())
                assert first not in known.get(second, ())


def test_a_language_may_have_none():
    assert read_associations("xx") == {}
