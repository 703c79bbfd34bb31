"""The game without signal agrees with the engine on every move, and with its screens on every byte.

After a change to a rule, follow it in static/js/offline/rules.js. After a change to what a
one-phone screen shows, give screens.js the new field, or jinja.js the new filter.
"""

import json
import subprocess
from dataclasses import asdict
from pathlib import Path
from random import Random

import pytest
from django.utils import translation

from game.engine.rounds import Ending
from game.forms.options import PhoneOptionsForm
from game.offline.definitions import NEED_SIGNAL, OPTIONS, definitions
from harness.programs import find_program
from tests.game.offline.evenings import FEATURED, PAIRS, Evening
from wordpacks.languages import LANGUAGES

ROUNDS_IN_EVENING = 6
NEVER_WITHOUT_SIGNAL = {Ending.WON_ALONE, Ending.VOID, Ending.OUT_OF_VOTES}


def replay(evenings, known=None):
    """What Node prints: how many moves it agreed on, or else the first that it did not."""
    script = {
        "definitions": known or definitions(),
        "pairs": {key: asdict(pair) for key, pair in PAIRS.items()},
        "featured": FEATURED,
        "evenings": [evening.moves for evening in evenings],
    }
    command = [find_program("node", package="nodejs"), Path(__file__).with_name("replay.mjs")]
    ran = subprocess.run(
        command, input=json.dumps(script), capture_output=True, text=True, check=False
    )
    return (ran.stdout + ran.stderr).strip()


def assert_agreement(evenings):
    printed = replay(evenings)
    assert printed == str(sum(len(evening.moves) for evening in evenings)), printed


def test_three_thousand_rounds_come_out_the_same():
    evenings = [Evening(Random(seed)).play(ROUNDS_IN_EVENING) for seed in range(510)]
    endings = [ending for evening in evenings for ending in evening.endings]
    assert len(endings) >= 3000
    assert set(endings) == set(Ending) - NEVER_WITHOUT_SIGNAL
    assert_agreement(evenings)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_the_servers_own(language):
    with translation.override(language):
        seeds = [f"{language}{number}" for number in range(4)]
        evenings = [Evening(Random(seed), with_screens=True).play(4) for seed in seeds]
        assert_agreement(evenings)


def test_a_difference_of_one_point_is_noticed():
    known = definitions()
    known["rules"]["POINTS_FOR_ESCAPE"] += 1
    assert "Evening 0, move" in replay([Evening(Random(1)).play(10)], known)


def test_every_option_of_one_phone_is_played_or_said_to_need_signal():
    words = {"language", "question_packs"}
    assert set(PhoneOptionsForm.base_fields) == {*OPTIONS, *NEED_SIGNAL, *words}
