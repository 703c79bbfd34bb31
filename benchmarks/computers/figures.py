"""The computer players' figures. This runs in the site's own `shell`."""

import json
from itertools import product

from benchmarks.computers.balance import Simulation
from benchmarks.computers.cost import memory_figures, move_figures
from benchmarks.computers.listening import HEARD_LANGUAGES, listening_figures, read_heard
from game.computer.library import knowledge_of
from game.engine.characters import Skill

ROUNDS = 200


def main() -> None:
    cost, listening, balance = memory_figures() | move_figures(), {}, {}
    for language in HEARD_LANGUAGES:
        knowledge = knowledge_of(language)
        heard = read_heard(f"test-{language}")
        listening[language] = listening_figures(knowledge, heard)
        for mode, skill in product(("undercover", "classic"), Skill):
            table = Simulation(knowledge, mode, skill, ROUNDS)
            balance[f"{language}_{mode}_{skill}"] = table.figures(heard)
    listening["en_phrases"] = listening_figures(knowledge_of("en"), read_heard("phrases-en"))
    print(json.dumps({"listening": listening, "balance": balance, **cost}))
