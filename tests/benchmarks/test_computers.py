"""The figures that computer players are held to, from fewer rounds than the benchmark plays."""

import pytest

from benchmarks.computers.balance import Simulation
from benchmarks.computers.listening import HEARD_LANGUAGES, listening_figures, read_heard
from game.engine.characters import Skill
from tests.game.computer.knowing import shipped


@pytest.mark.parametrize("language", HEARD_LANGUAGES)
def test_the_odd_clue_of_four_is_found_as_often_as_promised(language):
    figures = listening_figures(shipped(language), read_heard(f"test-{language}"))
    assert figures["partner_clue_found"] >= 55
    assert figures["off_topic_clue_found"] >= 85
    assert figures["fitting_clues_doubted"] <= 7


@pytest.mark.parametrize("mode", ["undercover", "classic"])
def test_fitting_clues_are_safe_unrelated_ones_are_not_and_neither_side_always_wins(mode):
    table = Simulation(shipped("en"), mode, Skill.SHARP, rounds=30)
    figures = table.figures(read_heard("test-en"))
    # Wider than the targets, by what 30 rounds leave to chance.
    assert figures["out_with_fitting_clues"] <= 20
    assert figures["out_with_unrelated_clues"] >= 60
    assert 40 < figures["imposter_caught"] < 95
