import pytest

from game.daily.boards import MARKS
from game.daily.results import OTHERS_TO_COMPARE, statistics_of
from game.daily.streaks import Streak
from game.daily.transfers import LINK_LASTS
from game.models import DailyPuzzle, DailyResult
from game.storage.expiry import delete_expired
from tests.game.daily.solving import Solver, todays
from tests.markup import Page


def archive_of(solver, **query):
    return Page(solver.client.get("/daily/archive/", query))


def link_of(solver):
    return Page(solver.client.get("/daily/streak/")).find("input", id="private-link")[0]["value"]


def add_players(*solved_in):
    puzzle = DailyPuzzle.objects.get()
    for one in solved_in:
        puzzle.results.create(browser=str(DailyResult.objects.count()), solved_in=one)


def test_statistics_and_the_archives_marks_outlast_the_moves(wait, solver):
    solver.move("listen")
    solver.solve()
    wait(days=1)
    solver.load()
    solver.move("give_up")
    wait(days=5)
    delete_expired()
    text = archive_of(solver).text
    assert "Played 2 Solved 50% Streak 0 Best streak 1" in text
    assert "In 1 round 0 In 2 rounds 1 In 3 rounds 0 Unsolved 1" in text
    assert "#7 Today Play it" in text
    assert "#2 March 2 ❌ X/3 #1 March 1 ✅ 2/3" in text


def test_a_puzzle_that_is_played_again_keeps_its_first_result(wait, solver):
    solver.move("give_up")
    wait(days=4)
    delete_expired()
    solver.load(day="2031-03-01")
    assert "Played 1 Solved 0%" in solver.solve()


def test_the_archive_holds_no_answer_even_of_a_solved_puzzle(wait, solver):
    solver.solve()
    html = solver.client.get("/daily/archive/").text
    assert f">{todays().word.text}" not in html
    assert f" {todays().word.text} " not in archive_of(solver).text


@pytest.mark.parametrize(("page", "first"), [("", 101), ("2", 41), ("99", 41), ("x", 101)])
def test_the_archive_comes_in_pages(wait, solver, page, first):
    wait(days=100)
    assert archive_of(solver, page=page).text.split("#")[1].startswith(f"{first} ")


def test_players_are_compared_once_there_are_enough(solver):
    solver.move("listen")
    solver.solve()
    add_players(1, 1, 2, 2, 3, 3, 3, 0, 0)
    assert "players" not in solver.load().split("Your statistics")[0]
    add_players(0)
    text = solver.load()
    assert "You did better than 60% of players." in text
    assert "How 11 players did In 1 round 18% In 2 rounds 27% You In 3 rounds 27%" in text


def test_nobody_is_told_that_they_beat_no_one(solver):
    add_players(*[1] * OTHERS_TO_COMPARE)
    assert "players did" not in solver.load()
    text = solver.move("give_up")
    assert "players did" in text
    assert "better than" not in text


def test_a_link_takes_the_streak_and_the_results_to_a_new_phone(wait, solver):
    solver.solve()
    wait(days=1)
    solver.load()
    solver.solve()
    link, new = link_of(solver), Solver()
    assert "Played 2 Solved 100% Streak 2" in Page(new.client.get(link)).text
    assert "Played 0" in archive_of(new).text
    for _ in range(2):
        assert "Played 2 Solved 100% Streak 2" in Page(new.client.post(link, follow=True)).text
    assert "Solved at first sight" in new.load()
    assert DailyResult.objects.filter(is_copy=False).count() == 2
    wait(days=1)
    new.load()
    assert "3-day streak" in new.solve()


def test_a_link_that_is_cut_short_or_too_old_says_so(solver, monkeypatch):
    solver.solve()
    link, new = link_of(solver), Solver()
    assert "incomplete or too old" in new.client.post(link[:-3]).text
    monkeypatch.setattr("game.daily.transfers.LINK_LASTS", -LINK_LASTS)
    assert new.client.post(link).status_code == 404
    assert DailyResult.objects.count() == 1


@pytest.mark.parametrize(
    ("other", "joined"),
    [
        (Streak(), Streak(100, 5, 8)),
        (Streak(101, 1, 1), Streak(101, 6, 8)),
        (Streak(102, 1, 1), Streak(102, 1, 8)),
        (Streak(99, 2, 9), Streak(100, 5, 9)),
        (Streak(97, 10, 10), Streak(100, 13, 13)),
    ],
)
def test_two_phones_streaks_join_where_they_meet(other, joined):
    own = Streak(100, 5, 8)
    assert own.joined_with(other) == other.joined_with(own) == joined


def test_a_result_is_kept_for_two_years(wait, solver):
    solver.solve()
    browser = DailyResult.objects.get().browser
    played = []
    for days in (730, 2):
        wait(days=days)
        delete_expired()
        played.append(statistics_of(browser).played)
    assert played == [1, 0]


def test_the_rules_button_explains_the_puzzle_and_every_mark(solver):
    sheet = solver.response.text.split('id="rules-sheet"')[1]
    assert "How the puzzle works" in sheet
    assert all(f"<dt>{mark}</dt>" in sheet for mark in MARKS.values())
