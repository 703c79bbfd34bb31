import csv

import pytest

from tests.game.computer.knowing import shipped
from wordpacks.admin.associations import AssociationsField
from wordpacks.builtin.reading import BUILTIN_DIR
from wordpacks.languages import LANGUAGES
from wordpacks.models.associations import shipped_associations
from wordpacks.text import fold
from wordpacks.text.family_filter import is_rude

each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_they_are_for_words_that_have_a_clue_list(language):
    assert shipped_associations(language).keys() <= {
        fold(word.text) for word in shipped(language).words
    }


@each_language
def test_none_is_rude(language):
    words = {one for said in shipped_associations(language).values() for one in said}
    assert not [one for one in words if is_rude(one, language)]


@each_language
def test_a_pairs_page_takes_them_back_unchanged(language):
    field = AssociationsField(required=False)
    for said in shipped_associations(language).values():
        assert field.clean(field.prepare_value(said)) == said


@each_language
def test_none_is_the_other_word_of_a_pair(language):
    known = {word: {*map(fold, said)} for word, said in shipped_associations(language).items()}
    for path in (BUILTIN_DIR / language).glob("*.csv"):
        for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
            if row.get("clues_b"):
                first, second = fold(row["word_a"]), fold(row["word_b"])
                assert second not in known.get(first, ())
                assert first not in known.get(second, ())


def test_a_language_may_have_none():
    assert shipped_associations("xx") == {}
