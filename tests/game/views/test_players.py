"""The Players page of one phone. A room's is the same form."""

import pytest

from tests.markup import Page


@pytest.fixture
def phone(phone):
    phone.quick_play(3)
    return phone


def form_on(phone):
    inputs = Page(phone.client.get(phone.path + "players/")).find("input")
    return {field["name"]: field["value"] for field in inputs}


def send(phone, form, **typed):
    return phone.client.post(phone.path + "players/", form | typed)


def names(phone):
    return [player.name for player in phone.game.members]


def test_going_back_to_the_game_saves_every_name_and_the_newcomer(phone):
    response = send(phone, form_on(phone), name_1="Ann", name_3="Cy", newcomer="Di", back=1)
    assert (response.url, names(phone)) == (phone.path, ["Ann", "Player 2", "Cy", "Di"])


def test_two_tabs_each_add_and_rename_and_a_double_tap_adds_once(phone):
    first, second = form_on(phone), form_on(phone)
    for _ in range(2):
        assert send(phone, first, name_1="Ann", newcomer="Di").status_code == 302
    send(phone, second, name_2="Bo", newcomer="Ed")
    assert names(phone) == ["Ann", "Bo", "Player 3", "Di", "Ed"]


@pytest.mark.parametrize("field", ["name_2", "newcomer"])
def test_a_refusal_marks_its_field_and_keeps_all_that_was_typed(phone, field):
    typed = {"name_1": "Ann", "name_2": "Bo", "newcomer": "Di", field: "player 3"}
    page = Page(send(phone, form_on(phone), **typed))
    assert [one["name"] for one in page.find("input", **{"aria-invalid": "true"})] == [field]
    assert all(page.find("input", name=name, value=value) for name, value in typed.items())
    assert names(phone) == ["Player 1", "Player 2", "Player 3"]


def test_earlier_rounds_scores_can_be_seen_mid_round_but_not_this_ones(phone):
    phone.catch_imposter()
    phone.do("start_round")
    text = Page(phone.client.get(phone.path + "players/")).text
    assert (text.count("1 point"), text.count("0 points")) == (2, 1)


def test_a_right_to_left_name_is_isolated_in_a_sentence(phone):
    assert "I'm \u2068ليلى\u2069" in phone.do("rename", player=1, name="ليلى")
    assert "called \u2068ليلى\u2069." in phone.do("rename", player=2, name="ليلى")
