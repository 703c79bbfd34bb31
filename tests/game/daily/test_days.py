from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from game.computer.library import knowledge_of
from game.daily import days
from game.models import DailyAttempt, DailyPuzzle
from game.storage.expiry import delete_expired
from tests.game.daily.solving import Solver, stock, todays
from wordpacks.models import Pack


def test_an_editor_cannot_change_the_days_puzzle(solver, pack):
    puzzle, before = todays(), solver.page.text
    pack.delete()
    assert solver.load() == before
    assert "Solved" in solver.solve(puzzle)


@pytest.mark.parametrize("change", [{"is_draft": True}, {"family_safe": False}])
def test_only_published_family_packs_make_a_puzzle(pack, change):
    Pack.objects.update(**change)
    assert "No puzzle today" in Solver().page.text


def test_first_visitors_who_come_at_once_get_one_puzzle(transactional_db, monkeypatch):
    stock("en")
    # Or two of the threads would make do with the packs of an earlier test.
    knowledge_of("en")
    all_have_composed, compose = Barrier(3, timeout=30), days.compose

    def compose_together(*arguments):
        puzzle = compose(*arguments)
        all_have_composed.wait()
        return puzzle

    def visit(_):
        try:
            return todays()
        finally:
            connection.close()

    monkeypatch.setattr(days, "compose", compose_together)
    with ThreadPoolExecutor(3) as pool:
        assert len({*pool.map(visit, range(3))}) == 1


def test_the_same_packs_and_day_do_not_decide_the_puzzle(pack):
    first = todays()
    DailyPuzzle.objects.all().delete()
    assert todays() != first


def test_tomorrows_puzzle_cannot_be_asked_for(wait, solver):
    assert solver.page.text == solver.load(day="2031-03-02")
    assert solver.send("listen", day="2031-03-02").status_code == 409
    assert DailyPuzzle.objects.count() == 1


def test_each_day_has_new_words_and_the_next_number(wait, pack):
    words = []
    for _ in range(6):
        words += [todays().word.text, todays().other_word.text]
        wait(days=2)
    assert len({*words}) == 12
    assert "#13" in Solver().page.text


def test_a_puzzle_that_was_opened_before_midnight_can_be_finished(wait, solver):
    puzzle = todays()
    wait(minutes=20)
    solver.move("listen")
    assert "yesterday’s puzzle" in solver.load()
    text = solver.solve(puzzle)
    assert "#1" in text
    assert "1-day streak" in text
    assert "#2" in solver.load()
    assert "2-day streak" in solver.solve(todays())


def test_yesterdays_puzzle_can_be_left_for_todays(wait, solver):
    solver.move("listen")
    wait(minutes=20)
    assert "#1" in solver.load()
    solver.load(day="2031-03-02")
    assert "#2" in solver.move("listen")


def test_a_puzzle_that_was_left_for_an_hour_gives_way_to_todays(wait, solver):
    solver.move("listen")
    wait(minutes=61)
    assert "#2" in solver.load()


def test_a_move_in_an_older_puzzle_does_not_land_on_todays(wait, solver):
    wait(days=2)
    text = solver.move("listen")
    assert "That puzzle has closed" in text
    assert "#3 Clue round 1 of 3" in text


def test_a_streak_counts_each_day_once_and_ends_with_a_day_unsolved(wait, solver):
    for length in (1, 2):
        solver.solve(todays())
        assert f"{length}-day streak" in solver.load()
        wait(days=1)
        assert f"{length}-day streak" in solver.load()
    text = solver.move("give_up")
    assert "-day streak" not in text
    assert "best streak: 2 days" in text
    wait(days=1)
    solver.load()
    assert "1-day streak" in solver.solve(todays())


@pytest.mark.parametrize("cookie", ["", "x", "1-2", "9" * 5000 + "-1-1"], ids=len)
def test_a_damaged_streak_starts_again(solver, cookie):
    solver.client.cookies["streak"] = cookie
    assert "1-day streak" in solver.solve(todays())


def test_moves_are_kept_for_two_days_and_puzzles_for_120(wait, solver):
    solver.move("listen")
    kept = []
    for hours in (47, 2, 117 * 24, 48):
        wait(hours=hours)
        delete_expired()
        kept.append((DailyAttempt.objects.count(), DailyPuzzle.objects.count()))
    assert kept == [(1, 1), (0, 1), (0, 1), (0, 0)]
