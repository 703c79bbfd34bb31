import pytest

from wordpacks.models import Pack, Pair
from wordpacks.quality.checks import check_entries, check_entry
from wordpacks.quality.entries import Entry
from wordpacks.quality.pairs import check_pair


def codes(findings):
    return [finding.code for finding in findings]


@pytest.mark.parametrize(
    ("entry", "code", "field"),
    [
        (Entry("", "Tea"), "missing", "word_a"),
        (Entry("Ice cream", "ICE-CREAM"), "same_word", "word_b"),
        (Entry("Café", "Ｃafe\u0301"), "same_word", "word_b"),
        (Entry("Tea", "x" * 41), "too_long", "word_b"),
        (Entry("Tea", hint="x" * 61), "too_long", "hint"),
        (Entry("Tea", aliases_a=tuple("abcdefghijk")), "too_long", "aliases_a"),
    ],
)
def test_an_entry_that_cannot_be_played_is_an_error(entry, code, field):
    assert [(f.code, f.field, f.is_error) for f in check_entry(entry)] == [(code, field, True)]


def test_text_at_the_length_limits_passes():
    assert check_entry(Entry("a" * 40, "b" * 40, "c" * 60)) == []


@pytest.mark.parametrize(
    ("word", "hint"),
    [
        ("Cat", "A CAT, say"),
        ("Cat", "Like cats"),
        ("Peas", "A pea relative"),
        ("Cherry", "Cherries and such"),
        ("Hotdog", "Like hot dogs"),
        ("Snow", "For a snowman"),
        ("Cheval", "Chevaux de course"),
        ("Ei", "Eier im Nest"),
        ("Crème fraîche", "Some creme"),
        ("Lorry", "A kind of truck"),
        ("猫", "小猫的朋友"),
    ],
)
def test_a_hint_that_gives_a_word_away_is_a_warning(word, hint):
    (finding,) = check_entry(Entry("Other", word, hint, aliases_b=("Truck",)))
    assert (finding.code, finding.is_error) == ("giveaway", False)
    assert word in finding.message


@pytest.mark.parametrize(
    ("word", "hint"), [("Ant", "On a plant"), ("Gone with the Wind", "Seen with popcorn")]
)
def test_a_chance_likeness_is_no_giveaway(word, hint):
    assert check_entry(Entry(word, "Other", hint)) == []


def test_a_repeat_is_an_error_in_its_pack_and_a_warning_in_another():
    first = Entry("Tea", "Café", pack="Hot", language="en")
    again = [
        Entry("cafe", "TEA", pack=pack, language=language)
        for pack, language in [("Hot", "en"), ("Cosy", "en"), ("Hot", "fr")]
    ]
    findings = check_entries(again, against=[first])
    assert [(f.code, f.is_error) for f in findings] == [("repeat", True), ("elsewhere", False)]


def test_a_word_is_overused_in_a_third_pair_of_a_pack_or_a_fifth_of_a_language():
    in_one_pack = [Entry("Tea", f"Drink {n}", pack="Hot") for n in range(3)]
    in_many = [Entry(f"Drink {n}", "Tea", pack=f"Pack {n}") for n in range(5)]
    for entries in (in_one_pack, in_many):
        assert check_entries(entries[:-1]) == []
        assert codes(check_entries(entries)) == ["overused"]


def test_a_retired_pair_only_counts_as_a_repeat():
    retired = [Entry("Tea", f"Drink {n}", pack="Hot", is_retired=True) for n in range(5)]
    assert check_entries([Entry("Tea", "Drink 0", pack="Cosy")], against=retired) == []
    assert codes(check_entries([Entry("Tea", "Drink 0", pack="Hot")], retired)) == ["repeat"]


def test_a_stored_pair_is_checked_against_the_others_but_not_itself(db):
    pack = Pack.objects.create(name="Hot", slug="hot")
    pair = Pair.objects.create(pack=pack, word_a="Tea", word_b="Coffee")
    assert check_pair(pair) == []
    assert codes(check_pair(Pair(pack=pack, word_a="coffee", word_b="tea"))) == ["repeat"]


@pytest.mark.parametrize(
    "entry", [Entry("Pâte", "Pâté"), Entry("C++", "C#"), Entry("Papa", "Papá", language="es")]
)
def test_words_that_differ_by_an_accent_or_a_sign_are_a_pair(entry):
    assert check_entry(entry) == []


@pytest.mark.parametrize(
    "words",
    [
        *(
            "papa papá",
            "año ano",
            "schon schön",
            "Maße Masse",
            "Pâte Pâté",
            "resume résumé",
            "sø so",
        ),
        *("C++ C#", "Disney Disney+", "A+ A-", "1/2 12", "1.5 15", "-1 1", "$5 €5", "👍🏻 👍🏿"),
    ],
)
@pytest.mark.parametrize("language", ["", "en"])
def test_words_that_differ_in_a_sign_or_an_accent_are_no_repeats(words, language):
    first, second = words.split()
    assert check_entry(Entry(first, second, language=language)) == []
    stored = Entry(first, "Java", language=language)
    [finding] = check_entries([Entry("Java", second, language=language)], [stored])
    assert not finding.is_error
    assert f"differs from “{first} / Java” only by accents or signs" in finding.message
