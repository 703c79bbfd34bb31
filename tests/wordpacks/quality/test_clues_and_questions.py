from dataclasses import replace

import pytest

from wordpacks.quality.checks import check_entry
from wordpacks.quality.entries import Entry, PackDetails

ICE = Entry("Ice cream", "Sorbet", aliases_a=("Gelato",), language="en")
ASKING = Entry("Who snores?", "Name a singer.", kind="questions", language="en")


def found(entry, **changes):
    return [(one.message, one.is_error) for one in check_entry(replace(entry, **changes))]


def test_sound_clues_and_questions_pass():
    assert found(ICE, clues_a=("cold", "cone", "hundreds-and-thousands"), clues_b=("cold",)) == []
    assert found(ASKING, word_a="W" * 119 + "?") == []


@pytest.mark.parametrize(
    ("clues", "cause", "is_error"),
    [
        (("icecreams",), "gives away “Ice cream”", False),
        (("cream",), "gives away", False),
        (("gelato",), "gives away", False),
        (("sorbet",), "the pair's other word", False),
        (("shit",), "is rude", False),
        (("very cold",), "more than one word", False),
        (("cold", "Cold"), "stands twice", False),
        (("x" * 31,), "The limit is 30 characters", True),
        (tuple(f"clue{n}" for n in range(31)), "at most 30 clues", True),
    ],
)
def test_a_faulty_clue_list_is_named(clues, cause, is_error):
    [(message, stops)] = found(ICE, clues_a=clues)
    assert (cause in message, stops) == (True, is_error)


def test_clues_need_their_word():
    assert "but no word" in found(ICE, word_b="", clues_b=("cold",))[0][0]


@pytest.mark.parametrize(
    ("changes", "cause", "is_error"),
    [
        ({"word_b": ""}, "needs both", True),
        ({"word_b": "who snores"}, "the same question twice", True),
        ({"word_b": "W" * 120 + "?"}, "The limit is 120", True),
        ({"word_b": "Pizza"}, "Is it a whole question?", False),
        ({"word_b": "Who is a shit?"}, "too rude", False),
        ({"hint": "Noisy"}, "dealt without hints", False),
    ],
)
def test_a_faulty_question_is_named(changes, cause, is_error):
    [(message, stops)] = found(ASKING, **changes)
    assert (cause in message, stops) == (True, is_error)


def test_a_pack_for_adults_may_ask_rude_questions():
    assert found(ASKING, word_b="Who is a shit?", details=PackDetails(family_safe=False)) == []
