import pytest

from game.computer.knowledge import ClueList, Knowledge
from game.computer.listening import ASSOCIATED, GIBBERISH, LISTED, UNKNOWN, fit, likely_words
from tests.game.computer.knowing import BREAKFAST, shipped
from wordpacks.languages import LANGUAGES


def rate(word, clue, knowledge):
    return fit(clue, knowledge.about(word), knowledge)


@pytest.mark.parametrize(
    "clue", ["flip", "FLIPPED", "flipping", "lemons", "lemony", "in a pan", "brekfast", "toss it!"]
)
def test_a_listed_clue_is_heard_in_any_form(clue):
    assert rate("Pancake", clue, BREAKFAST) >= LISTED


@pytest.mark.parametrize(
    ("language", "listed", "typed"),
    [
        ("es", "montaña", "las montanas"),
        ("es", "rojo", "roja"),
        ("fr", "cheval", "des chevaux"),
        ("fr", "sucré", "sucrées"),
        ("de", "Baum", "Bäume"),
        ("de", "fliegen", "es fliegt"),
    ],
)
def test_so_it_is_in_the_other_languages(language, listed, typed):
    assert rate("X", typed, Knowledge(language, [ClueList("X", (listed,))])) >= LISTED


def test_clues_rank_from_listed_through_unknown_to_gibberish(english):
    clues = ["hump", "cactus", "bureaucracy", "guitar", "xkqzwv"]
    fits = [rate("Camel", clue, english) for clue in clues]
    assert fits == sorted(set(fits), reverse=True)
    assert (fits[2], fits[-1]) == pytest.approx((UNKNOWN, GIBBERISH))


def test_an_association_fits_nearly_as_well_as_a_listed_clue_and_points_to_its_word():
    lists = [ClueList("Pancake", ("flip",)), ClueList("Coin", ("toss", "ceiling"))]
    knowledge = Knowledge("en", lists, {"pancake": ["flip", "ceiling"], "waffle": ["iron"]})
    assert rate("Pancake", "on the ceilings", knowledge) == ASSOCIATED
    assert rate("Pancake", "flip", knowledge) >= LISTED
    assert rate("Waffle", "iron", knowledge) == UNKNOWN
    assert [word.text for word in likely_words(["ceiling"], knowledge)] == ["Coin", "Pancake"]


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("Battery", "runs out"),
        ("Battery", "always running out"),
        ("Ambulance", "pull over"),
        ("Tornado", "take cover"),
    ],
)
def test_a_phrase_is_understood_in_any_form(english, word, clue):
    assert rate(word, clue, english) >= ASSOCIATED


def test_it_is_slower_to_doubt_a_clue_for_a_word_with_no_associations():
    lists = [ClueList("Pancake", ("flip",)), ClueList("Guitar", ("strum",))]
    bare, informed = (Knowledge("en", lists, known) for known in ({}, {"pancake": ["lemon"]}))
    assert rate("Pancake", "strum", bare) > rate("Pancake", "strum", informed) > GIBBERISH


@pytest.mark.parametrize("clue", ["asdfgh", "jjjjjj", "?!", "", "qwrtp zxcvb"])
def test_gibberish_is_suspect(english, clue):
    assert rate("Camel", clue, english) == GIBBERISH


def test_a_word_without_a_list_is_judged_by_the_lists_that_name_it(english):
    assert not english.about("Hump").clues
    assert rate("Hump", "camel", english) > UNKNOWN > rate("Hump", "guitar", english)


def test_clues_point_to_their_word_but_never_to_one_that_was_said(english):
    likely = [word.text for word in likely_words(["desert", "spits", "a long neck"], english)]
    assert likely[0] == "Camel"
    assert "Desert" not in likely


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_shipped_clue_fits_its_own_word(language):
    knowledge = shipped(language)
    assert len(knowledge.words) > 300
    assert all(fit(c, word, knowledge) >= LISTED for word in knowledge.words for c in word.clues)
