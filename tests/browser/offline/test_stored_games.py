"""Games without signal, in a phone's local storage as release 2 left it."""

from tests.browser.driver import odd_one_out
from tests.formats.releases import RELEASE_2

STORED = RELEASE_2.read("offline.json")


def reopen(phone, stored):
    phone.page.goto("/offline/")
    phone.page.evaluate("(items) => Object.assign(localStorage, items) && null", stored["storage"])
    phone.page.goto(stored["path"])


def test_a_game_that_was_carried_on_ends_its_match_with_the_points_won_on_both_sides(phone):
    stored = STORED["carried_on"]
    imposter = odd_one_out(stored["cards"])
    reopen(phone, stored)
    phone.vote_out(imposter)
    phone.tap("Wrong")
    phone.says(stored["cards"][imposter])
    scores = {name: score + (name != imposter) for name, score in stored["scores"].items()}
    assert phone.scores() == scores
    phone.tap("See the podium")
    phone.says("Mind reader")


def test_a_podium_keeps_its_points_and_awards_and_a_new_match_follows(phone):
    stored = STORED["podium"]
    reopen(phone, stored)
    phone.reaches("podium")
    assert phone.scores() == stored["scores"]
    for award in stored["awards"]:
        phone.says(award)
    phone.tap("Play again")
    phone.says("Round 1")
