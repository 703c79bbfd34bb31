from functools import cache

import pytest
from django.core.management import call_command

from wordpacks.builtin.reading import BUILTIN_DIR, read_folder
from wordpacks.languages import LANGUAGES


@cache
def packs_in(language, kind="words", fan=False):
    packs = read_folder(BUILTIN_DIR / language).packs
    return {pack.slug: entries for pack, entries in packs if (pack.kind, pack.fan) == (kind, fan)}


def word_pairs_in(language):
    packs = packs_in(language) | packs_in(language, fan=True)
    return [entry for pack in packs.values() for entry in pack]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_file_is_a_pack_of_the_index(language):
    files = {path.stem for path in (BUILTIN_DIR / language).glob("*.csv")}
    assert files == {
        *packs_in(language),
        *packs_in(language, fan=True),
        *packs_in(language, "questions"),
    }


def test_built_in_packs_pass_the_checks_without_a_warning(capsys):
    call_command("check_words", "--builtin")
    assert capsys.readouterr().out.startswith("No findings")


def test_english_has_25_word_packs_of_at_least_70_pairs_and_2500_in_all():
    sizes = [len(entries) for entries in packs_in("en").values()]
    assert len(sizes) == 25
    assert min(sizes) >= 70
    assert sum(sizes) >= 2500


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_each_other_language_has_at_least_10_packs_and_450_pairs(language):
    sizes = [len(entries) for entries in packs_in(language).values()]
    assert len(sizes) >= 10
    assert sum(sizes) >= 450


@pytest.mark.parametrize("language", ["fr", "de"])
def test_french_and_german_have_1000_word_pairs(language):
    assert len({entry.key for entry in word_pairs_in(language)}) >= 1000


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_four_fan_packs_at_the_same_addresses(language):
    packs = packs_in(language, fan=True)
    assert packs.keys() >= {"football", "anime", "video-games", "celebrities"}
    assert min(map(len, packs.values())) >= 40


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_100_pairs_with_pictures(language):
    assert sum(bool(entry.emoji_a and entry.emoji_b) for entry in word_pairs_in(language)) >= 100


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pair_has_two_words_a_hint_and_a_difficulty(language):
    entries = word_pairs_in(language)
    assert [str(e) for e in entries if not (e.word_b and e.hint and e.difficulty)] == []
    assert {entry.difficulty for entry in entries} == {"easy", "medium", "hard"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_kids_pack_has_a_different_picture_for_each_word_of_a_pair(language):
    entries = packs_in(language)["kids-easy"]
    assert entries
    assert [str(e) for e in entries if len({e.emoji_a, e.emoji_b} - {""}) < 2] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_featured_pairs_are_family_safe_and_have_clue_lists(language):
    featured = [entry for pack in packs_in(language).values() for entry in pack if entry.featured]
    assert len({entry.key for entry in featured}) >= (800 if language == "en" else 200)
    assert all(entry.details.family_safe for entry in featured)
    assert [str(e) for e in featured if min(len(e.clues_a), len(e.clues_b)) < 14] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_enough_pairs_are_drawable(language):
    drawable = {e.key for pack in packs_in(language).values() for e in pack if e.drawable}
    assert len(drawable) >= (500 if language == "en" else 150)
