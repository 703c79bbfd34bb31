import re
from dataclasses import replace

import pytest
from markupsafe import escape

from game.daily.boards import board_of
from game.daily.puzzles import Move, Outcome, Progress
from game.engine.words import Word
from game.models import DailyAttempt
from game.web import limits
from tests.game.daily.solving import Solver, stock, todays


def shared_text(solver):
    return solver.page.find("button", **{"data-share": None})[0]["data-text"]


def test_the_imposter_and_then_the_word_solve_it(wait, solver):
    puzzle = todays()
    name = puzzle.suspects[puzzle.imposter].name
    assert name in solver.move("accuse", seat=puzzle.imposter).partition("You caught")[2][:12]
    assert "Solved at first sight!" in solver.move("guess", text=f" the {puzzle.word.text.upper()}")
    assert shared_text(solver) == "Imposter · Daily puzzle #1\n1/3  🎭✅\nhttp://testserver/daily/"


def test_listening_and_wrong_answers_each_cost_a_clue_round(solver):
    puzzle = todays()
    assert "Clue round 2 of 3" in solver.move("listen")
    solver.move("accuse", seat=puzzle.imposter)
    text = solver.move("guess", text=puzzle.other_word.text)
    assert "Clue round 3 of 3" in text
    assert "That’s the imposter’s word" in text
    solver.move("guess", text=puzzle.word.text)
    assert "3/3  👂 · 🎭❌ · ✅" in shared_text(solver)


def test_after_three_wrong_accusations_the_imposter_gets_away(solver):
    puzzle = todays()
    texts = [solver.accuse_innocent(puzzle, nth) for nth in (1, 2, 3)]
    assert "got away!" in texts[-1]
    assert puzzle.word.text in texts[-1]
    assert "X/3  ❌ · ❌ · ❌" in shared_text(solver)


def test_giving_up_shows_the_answer_and_takes_no_more_moves(solver):
    puzzle, tab = todays(), solver.new_tab()
    assert puzzle.word.text in solver.move("give_up")
    assert "got away!" in tab.move("accuse", seat=puzzle.imposter, step=1)


@pytest.mark.parametrize("listened", [0, 1, 2])
def test_a_board_is_the_same_whatever_the_answer_and_the_later_clues(pack, listened):
    puzzle, progress = todays(), Progress((Move(Outcome.LISTENED),) * listened)
    twin = replace(
        puzzle,
        word=Word("Tea"),
        other_word=Word("Coffee"),
        imposter=(puzzle.imposter + 1) % 5,
        suspects=tuple(replace(s, clues=(*s.clues[: listened + 1], "?")) for s in puzzle.suspects),
    )
    assert board_of(twin, progress) == board_of(puzzle, progress)


def test_a_page_holds_the_clues_so_far_and_no_word(solver):
    puzzle = todays()
    for heard, move in ((1, "accuse"), (1, "listen"), (2, "listen"), (3, "")):
        html = solver.response.text
        for suspect in puzzle.suspects:
            shown = [clue for clue in suspect.clues if f"<q>{escape(clue)}</q>" in html]
            assert shown == [*suspect.clues[:heard]]
        assert not re.search(
            rf"\b({puzzle.word.text}|{puzzle.other_word.text})\b",
            html.partition("<main")[2].partition("</main")[0],
        )
        assert "no-store" in solver.response["Cache-Control"]
        solver.move(move, seat=puzzle.imposter)


def test_a_double_tap_and_a_reload_cost_nothing(solver):
    assert [solver.send("listen").status_code for _ in range(2)] == [200, 200]
    assert "Clue round 2 of 3" in solver.load()


def test_an_old_page_gives_no_second_try_and_does_not_tell_how_it_would_have_gone(solver):
    puzzle, tabs = todays(), [solver.new_tab(), solver.new_tab()]
    solver.accuse_innocent(puzzle)
    text = tabs[0].move("accuse", seat=puzzle.imposter)
    assert text == tabs[1].accuse_innocent(puzzle, 2)
    assert "didn’t count" in text
    assert "Clue round 2 of 3" in text


def test_a_move_that_the_page_does_not_offer_changes_nothing(solver):
    puzzle = todays()
    solver.accuse_innocent(puzzle)
    solver.move("listen")
    before = DailyAttempt.objects.get().state
    cleared = (puzzle.imposter + 1) % 5
    assert solver.send("listen").status_code == 409
    assert solver.send("accuse", seat=cleared).status_code == 409
    assert solver.send("guess", text=puzzle.word.text).status_code == 409
    assert DailyAttempt.objects.get().state == before


def test_the_same_wrong_guess_is_paid_for_once_and_stays_text(solver):
    solver.move("accuse", seat=todays().imposter)
    solver.move("guess", text="<i>Gnu</i>")
    text = solver.move("guess", text="<i>gnu</i>")
    assert "already tried that word" in text
    assert "Clue round 2 of 3" in text
    assert solver.page.find("input", name="text", value="<i>gnu</i>")
    assert not solver.page.find("i")


@pytest.mark.parametrize(
    ("move", "fields", "message"),
    [
        ("accuse", {}, "Tap a suspect first"),
        ("accuse", {"seat": 5}, "Tap a suspect first"),
        ("guess", {"text": " "}, "up to 60 characters"),
        ("guess", {"text": "a" * 61}, "up to 60 characters"),
        ("guess", {"text": "a\0"}, "up to 60 characters"),
        ("guess", {"text": "???"}, "didn’t count as a guess"),
        ("guess", {"text": "… -"}, "didn’t count as a guess"),
        ("listen", {"step": "x"}, "out of date"),
        ("dance", {}, "out of date"),
    ],
)
def test_a_bad_move_is_explained_and_not_stored(solver, move, fields, message):
    assert message in solver.move(move, **fields)
    assert solver.response.status_code == 400
    assert not DailyAttempt.objects.exists()


def test_browsers_share_the_puzzle_but_not_their_moves(solver):
    before = solver.page.text
    solver.move("listen")
    assert Solver().page.text == before


def test_each_language_has_its_own_puzzle(solver):
    stock("de")
    german = Solver("/de/daily/")
    german.solve(todays("de"))
    assert shared_text(german).endswith("🎭✅\nhttp://testserver/de/daily/")
    assert "Clue round 1 of 3" in Solver(client=german.client).page.text


def test_too_many_requests_are_refused_and_lose_no_move(solver, settings):
    solver.move("listen")
    settings.RATE_LIMITS = True
    limits.counters.cache_clear()
    answers = [solver.send("listen", step=0).status_code for _ in range(31)]
    assert answers == [200] * 30 + [429]
    limits.counters.cache_clear()
    assert "Clue round 2 of 3" in solver.load()
