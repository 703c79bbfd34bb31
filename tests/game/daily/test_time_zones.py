"""The puzzle follows the visitor's own day. The clock starts at 23:50 UTC on 1 March."""

from datetime import date

import pytest

LOS_ANGELES, LONDON, TOKYO = -8 * 60, 0, 9 * 60
MARCH_1 = date(2031, 3, 1).toordinal()


@pytest.fixture
def visit(wait, solver):
    def visit(minutes=None, streak=""):
        solver.client.cookies.load({"utc_offset": str(minutes), "streak": streak})
        solver.load()
        return solver

    return visit


@pytest.mark.parametrize(
    ("minutes", "day"),
    [(-720, 1), (9, 1), (10, 2), (840, 2), (841, 1), (-721, 1), ("x", 1), ("9" * 5000, 1)],
    ids=lambda value: str(value)[:5],
)
def test_today_is_by_the_visitors_clock_if_it_is_one_on_earth(visit, minutes, day):
    assert visit(minutes).hidden("day") == f"2031-03-0{day}"


@pytest.mark.parametrize("minutes", [LOS_ANGELES, None], ids=["with scripts", "without"])
def test_a_morning_and_the_next_evening_are_two_days_in_a_row(wait, visit, minutes):
    wait(hours=17)
    solver = visit(minutes)
    assert "1-day streak" in solver.solve()
    wait(hours=35)
    assert "1-day streak" in solver.load()
    assert solver.hidden("day") == "2031-03-03"
    assert "2-day streak" in solver.solve()


def test_the_next_puzzle_comes_at_the_visitors_midnight(visit):
    solver = visit(LOS_ANGELES)
    solver.solve()
    assert solver.page.find("time")[0]["datetime"] == "2031-03-02T08:00:00+00:00"


def test_a_puzzle_that_is_solved_after_its_day_does_not_count(wait, visit):
    solver = visit(LONDON)
    wait(minutes=20)
    assert "March 1, so it won’t count" in solver.move("listen")
    assert "day streak" not in solver.solve()
    assert (
        "/daily/?day=2031-03-01"
        in solver.page.find("button", **{"data-share": None})[0]["data-text"]
    )


def test_failing_a_past_puzzle_leaves_the_streak_standing(wait, visit):
    wait(days=3)
    solver = visit(LONDON, f"{MARCH_1 + 2}-2-2-local")
    solver.load(day="2031-03-01")
    assert "2-day streak" in solver.move("give_up")
    solver.load()
    assert "3-day streak" in solver.solve()


def test_a_puzzle_that_is_solved_early_counts_when_its_day_has_come(wait, visit):
    solver = visit(LOS_ANGELES, f"{MARCH_1 - 1}-4-4-local")
    solver.load(day="2031-03-02")
    assert "4-day streak" in solver.solve()
    solver.load()
    assert "5-day streak" in solver.solve()
    wait(days=1)
    assert "6-day streak" in solver.load()


@pytest.mark.parametrize(
    ("minutes", "cookie", "length"),
    [
        # In Tokyo it is the morning of 2 March, and yesterday morning was 28 February by UTC.
        (TOKYO, f"{MARCH_1 - 1}-7-9", 8),
        (TOKYO, f"{MARCH_1}-7-9", 8),
        (TOKYO, f"{MARCH_1 - 2}-7-9", 1),
        (TOKYO, f"{MARCH_1 - 1}-7-9-local", 1),
        (LOS_ANGELES, f"{MARCH_1 - 1}-7-9", 8),
        (LOS_ANGELES, f"{MARCH_1 - 2}-7-9", 1),
    ],
)
def test_a_streak_that_was_counted_by_utc_carries_over(visit, minutes, cookie, length):
    text = visit(minutes, cookie).solve()
    assert f"{length}-day streak" in text
    assert "Best streak 9" in text


def test_without_scripts_each_date_on_earth_is_offered_and_counts(visit):
    solver = visit()
    assert solver.page.find("a", href="/daily/?day=2031-03-02")
    solver.load(day="2031-03-02")
    assert "1-day streak" in solver.solve()


def test_any_visit_renews_the_streaks_cookie(visit):
    cookie = visit(LONDON, "1-3-3").response.cookies["streak"]
    assert (cookie.value, cookie["max-age"]) == ("1-3-3", 731 * 24 * 3600)
