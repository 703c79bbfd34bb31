from dataclasses import replace
from datetime import date
from random import Random

import pytest

from benchmarks.daily import figures_of, puzzles_of
from game.daily.archive import sides_of
from game.daily.composing import Side, compose
from game.daily.fairness import Flaw, flaw_of
from game.daily.puzzles import Puzzle, Suspect
from game.engine.words import Word
from tests.game.computer.knowing import BREAKFAST, PANCAKE_CLUES, WAFFLE_CLUES, shipped
from tests.game.daily.solving import shipped_entries
from wordpacks.languages import LANGUAGES

PANCAKE, WAFFLE = Word("Pancake"), Word("Waffle")
PAIR = Side(PANCAKE, tuple(PANCAKE_CLUES)), Side(WAFFLE, tuple(WAFFLE_CLUES))
FAIR = "sweet butter pan, syrup flat toss, batter lemon Tuesday, round stack flip, square grid iron"


def shipped_pairs(language):
    return [*map(sides_of, shipped_entries(language))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_day_has_a_new_puzzle_that_its_clues_solve_but_not_at_once(language):
    figures = figures_of(shipped_pairs(language), shipped(language), days=40)
    assert figures["puzzles"] == figures["fewest_days_to_a_repeat"] == 40
    assert figures["solved_in_round_3"] == 100
    assert figures["solved_in_round_1"] < 70


def test_no_clue_is_given_twice_and_the_imposter_may_sit_anywhere():
    puzzles = [puzzle for puzzle, _ in puzzles_of(shipped_pairs("en"), shipped("en"), days=40)]
    assert {len({clue for one in p.suspects for clue in one.clues}) for p in puzzles} == {15}
    assert {puzzle.imposter for puzzle in puzzles} == {0, 1, 2, 3, 4}


@pytest.mark.parametrize(
    ("old", "new", "flaw"),
    [
        ("", "", None),
        ("square grid iron", "square golden breakfast", Flaw.IMPOSTER_UNCLEAR),
        ("syrup flat toss", "syrup cone holes", Flaw.IMPOSTER_UNCLEAR),
        ("pan, syrup flat toss", "golden, syrup breakfast butter", Flaw.WORD_UNCLEAR),
        ("round stack flip", "flip stack round", Flaw.GIVEN_AWAY),
        ("syrup flat toss", "flat syrup toss", Flaw.GIVEN_AWAY),
    ],
)
def test_an_unfair_deal_is_found_out(old, new, flaw):
    hands = FAIR.replace(old, new).split(", ")
    suspects = tuple(Suspect("Coco", 0, tuple(hand.split())) for hand in hands)
    assert flaw_of(Puzzle("en", PANCAKE, WAFFLE, suspects, imposter=4), BREAKFAST) is flaw


@pytest.mark.parametrize("clues", [(), PANCAKE_CLUES[:8], WAFFLE_CLUES, ["sweet"] * 16])
def test_lists_that_are_too_short_or_too_alike_make_no_puzzle(clues):
    pair = replace(PAIR[0], clues=tuple(clues)), replace(PAIR[1], clues=tuple(WAFFLE_CLUES[:8]))
    assert compose([pair], {}, BREAKFAST, Random(0)) is None


def test_a_clue_that_says_either_word_is_never_given():
    pair = tuple(replace(side, clues=(*side.clues, "pancakes", "waffle")) for side in PAIR)
    for seed in range(10):
        puzzle = compose([pair], {}, BREAKFAST, Random(seed))
        assert not {"pancakes", "waffle"} & {c for one in puzzle.suspects for c in one.clues}


def test_when_every_word_was_used_lately_the_oldest_comes_back():
    pairs = shipped_pairs("en")[:3]
    last_used = {
        pair[0].word.text.lower(): date(2031, 3, 9 - index) for index, pair in enumerate(pairs)
    }
    puzzle = compose(pairs, last_used, shipped("en"), Random(0))
    assert {puzzle.word, puzzle.other_word} == {side.word for side in pairs[-1]}


def test_no_suspect_is_named_like_either_word():
    pair = next(pair for pair in shipped_pairs("en") if "Coco" in {one.word.text for one in pair})
    puzzles = [compose([pair], {}, shipped("en"), Random(seed)) for seed in range(10)]
    assert "Coco" not in {suspect.name for puzzle in puzzles for suspect in puzzle.suspects}
