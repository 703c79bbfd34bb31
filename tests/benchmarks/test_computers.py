"""The figures that computer players are held to, from fewer rounds than the benchmark plays."""

import pytest

from benchmarks.computers.balance import Simulation
from benchmarks.computers.listening import HEARD_LANGUAGES, listening_figures, read_heard
from game.engine.characters import Skill
from game.engine.words import Pair, Word
from tests.game.computer.knowing import shipped


@pytest.mark.parametrize("language", HEARD_LANGUAGES)
def test_the_odd_clue_of_four_is_found_as_often_as_promised(language):
    figures = listening_figures(shipped(language), read_heard(f"test-{language}"))
    assert figures["partner_clue_found"] >= 55
    assert figures["off_topic_clue_found"] >= 75


@pytest.mark.parametrize("mode", ["undercover", "classic"])
def test_neither_side_always_wins_and_a_fitting_clue_is_safer_than_an_unrelated_one(mode):
    heard, table = read_heard("test-en"), Simulation(shipped("en"), mode, Skill.SHARP, rounds=40)
    found = table.among_computers(
        [Pair(Word(one.word), Word(one.partner)) for one in heard.values()]
    )
    out = table.with_a_person(heard)
    # Wider than the targets, by what 40 rounds leave to chance.
    assert 25 < found["imposter_found"] < 85
    assert out["out_for_an_unlisted_clue"] < 45
    assert min(out["out_for_a_random_word"], out["out_for_an_off_topic_clue"]) > 55
