"""Picking the odd clue out of four, among model-written clues that never saw the lists.

The listener's weights were fitted to heard/tune-en.csv, and the English associations were written
with it in sight. The other files are reported: do not read them, if you are to change either.
"""

import csv
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import fmean, quantiles

from game.computer.knowledge import Knowledge
from game.computer.listening import ASSOCIATED, LISTED, fit

HEARD = Path(__file__).parents[1] / "heard"
HEARD_LANGUAGES = sorted(path.stem.removeprefix("test-") for path in HEARD.glob("test-*.csv"))
OFF_TOPIC_CLUES = 25


@dataclass(frozen=True)
class Heard:
    word: str
    partner: str
    clues: tuple[str, ...]


def read_heard(name: str) -> dict[str, Heard]:
    rows = csv.DictReader((HEARD / f"{name}.csv").read_text(encoding="utf-8").splitlines())
    return {r["word"]: Heard(r["word"], r["partner"], tuple(r["clues"].split("|"))) for r in rows}


def off_topic_clue(heard: dict[str, Heard], one: Heard, rng: Random) -> str:
    others = [other for other in heard.values() if other.word not in {one.word, one.partner}]
    return rng.choice(rng.choice(others).clues)


def listening_figures(knowledge: Knowledge, heard: dict[str, Heard]) -> dict[str, float]:
    """In per cent. Chance is 25."""
    rng, fits, partner, off_topic = Random(0), list[float](), list[float](), list[float]()
    unrelated_fits = list[float]()
    for one in heard.values():
        word = knowledge.about(one.word)
        own = [fit(clue, word, knowledge) for clue in one.clues]
        fits += own
        partner += [_found(fit(c, word, knowledge), own) for c in heard[one.partner].clues]
        unrelated = [off_topic_clue(heard, one, rng) for _ in range(OFF_TOPIC_CLUES)]
        odd = [fit(clue, word, knowledge) for clue in unrelated]
        off_topic += [_found(fitting, own) for fitting in odd]
        unrelated_fits += odd
    # The fit at which three in four off-topic clues are doubted.
    bar = quantiles(unrelated_fits)[-1]
    return {
        "clues_on_the_list": 100 * fmean(one >= LISTED for one in fits),
        "clues_among_the_associations": 100 * fmean(ASSOCIATED <= one < LISTED for one in fits),
        "partner_clue_found": 100 * fmean(partner),
        "off_topic_clue_found": 100 * fmean(off_topic),
        "fitting_clues_doubted": 100 * fmean(one <= bar for one in fits),
        "unknown_ones_doubted": 100 * fmean(one <= bar for one in fits if one < ASSOCIATED),
    }


def _found(odd: float, own: list[float]) -> float:
    """How often the odd clue fits worst beside three of the word's own. A tie is a fair draw."""
    return fmean((odd <= min(three)) / (1 + three.count(odd)) for three in combinations(own, 3))
