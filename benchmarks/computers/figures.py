"""The computer players' figures. This runs in the site's own `shell`."""

import json
from itertools import product

from benchmarks.computers.balance import Simulation
from benchmarks.computers.cost import memory_figures, move_figures
from benchmarks.computers.listening import HEARD_LANGUAGES, listening_figures, read_heard
from game.computer.library import knowledge_of
from game.engine.characters import Skill
from game.engine.words import Pair, Word
from wordpacks import models

ROUNDS = 500


def main() -> None:
    cost, listening, balance = memory_figures() | move_figures(), {}, {}
    for language in HEARD_LANGUAGES:
        knowledge, pairs = knowledge_of(language), _pairs(language)
        heard = read_heard(f"test-{language}")
        listening[language] = listening_figures(knowledge, heard)
        for mode, skill in product(("undercover", "classic"), Skill):
            table = Simulation(knowledge, mode, skill, ROUNDS)
            figures = table.among_computers(pairs) | table.with_a_person(heard)
            balance[f"{language}_{mode}_{skill}"] = figures
    print(json.dumps({"listening": listening, "balance": balance, **cost}))


def _pairs(language: str) -> list[Pair]:
    stored = models.Pair.objects.playable().filter(pack__language=language).exclude(clues_b=[])
    words = stored.order_by("key").values_list("word_a", "word_b")
    return [Pair(Word(first), Word(second)) for first, second in words]
