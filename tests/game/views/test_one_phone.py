import time
from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.engine.phases import Voting
from game.models import PhoneGame
from tests.game.phone import Phone, make_pack
from tests.markup import Page


def test_a_round_is_dealt_voted_scored_and_played_again(phone):
    phone.quick_play()
    assert sorted(Counter(phone.pass_round()).values()) == [1, 4]
    phone.do("end_clues")
    phone.do("open_vote")
    (imposter,) = phone.deal.imposters
    assert f"Player {imposter} was an imposter" in phone.do("accuse", target=imposter)
    result = phone.do("guess_word", text="Crumpet")
    assert "The civilians win" in result
    assert "Pancake" in result
    assert "Waffle" in result
    assert "Round 2" in phone.do("start_round")
    assert sorted(player.banked for player in phone.game.players) == [0, 1, 1, 1, 1]


def test_no_get_holds_a_word_even_while_a_player_has_the_phone(phone):
    phone.quick_play()
    phone.do("take_phone", player=1)
    for page in ("", "card/", "players/", "setup/"):
        response = phone.client.get(phone.path + page)
        assert "Pancake" not in response.text
        assert "Waffle" not in response.text


def test_leaving_the_cards_page_passes_the_phone_once(phone):
    phone.quick_play()
    phone.do("take_phone", player=1)
    address = f"{phone.path}card/?step={phone.game.step}"
    assert Phone().client.get(address).status_code == 404
    assert phone.client.get(address).url == phone.path
    assert phone.game.phase.ready == {1}

    phone.do("take_phone", player=2)
    before = phone.game
    for again in (address, f"{phone.path}card/"):
        assert phone.client.get(again).url == phone.path
    assert phone.game == before


def test_leaving_a_questions_page_keeps_the_phone_for_the_answer(phone):
    make_pack("habits", "When do you get up?/When do you go to bed?", kind="questions")
    phone.set_up(mode="odd_question", question_packs="en/habits")
    phone.do("take_phone", player=1)
    assert "Type my answer" in phone.ask_for_card().text
    before = phone.game
    page = phone.client.get(f"{phone.path}card/?step={before.step}", follow=True)
    assert "Your answer" in page.text
    assert phone.game == before


def test_a_scripts_tap_is_answered_at_once_with_the_next_screen_and_no_word(phone):
    def tap(command, **fields):
        fields = {"command": command, "step": phone.game.step, **fields}
        return phone.client.post(phone.path, fields, headers={"Accept": "application/json"})

    phone.quick_play()
    taken, refused = tap("take_phone", player=1), tap("open_vote")
    assert taken.json()["board"] in phone.client.get(phone.path).text
    assert 'value="pass_phone"' in taken.json()["panel"]
    assert "no-store" in taken["Cache-Control"]
    assert "Pancake" not in taken.text
    assert "Waffle" not in taken.text
    assert taken.json()["error"] == ""
    assert refused.json()["revision"] == taken.json()["revision"]
    assert tap("nonsense").json()["error"] not in phone.text


def test_a_page_that_only_says_it_is_a_script_is_still_redirected(phone):
    phone.quick_play()
    fields = {"command": "take_phone", "step": phone.game.step, "player": 1}
    response = phone.client.post(phone.path, fields, headers={"X-Requested-With": "fetch"})
    assert (response.status_code, response.url) == (302, phone.path)


def test_a_card_is_never_cached_and_is_refused_once_the_phone_is_passed(phone):
    phone.quick_play()
    assert phone.ask_for_card().status_code == 302
    phone.do("take_phone", player=1)
    step = phone.game.step
    assert "no-store" in phone.ask_for_card()["Cache-Control"]
    phone.do("pass_phone")
    phone.do("take_phone", player=2)
    assert phone.ask_for_card(step).status_code == 302


def test_taking_the_phone_to_vote_shows_no_card(phone):
    phone.set_up(group_vote="False")
    phone.to_vote()
    phone.do("take_phone", player=1, purpose="ballot")
    assert phone.game.holder.player == 1
    assert phone.ask_for_card().status_code == 302


def test_a_game_belongs_to_its_browser(phone):
    phone.quick_play()
    phone.do("take_phone", player=1)
    stranger, before = Phone().client, phone.game
    fields = {"command": "pass_phone", "step": before.step}
    for page in ("", "card/", "players/", "setup/"):
        assert stranger.post(phone.path + page, fields).status_code == 404
    assert stranger.get(phone.path).status_code == 404
    assert phone.game == before


def test_a_double_tap_acts_once_and_says_nothing(phone):
    phone.quick_play()
    phone.do("take_phone", player=1)
    step = phone.game.step
    first, second = (phone.do("pass_phone", step=step) for _ in range(2))
    assert first == second
    assert phone.game.phase.ready == {1}


def test_a_refusal_is_shown_once_and_changes_nothing(phone):
    phone.quick_play()
    before = phone.game
    assert "can’t be done at this point" in phone.do("open_vote")
    assert "can’t be done at this point" not in phone.text
    assert phone.game == before


def test_everyone_sees_who_looked_again(phone):
    phone.quick_play()
    words = phone.pass_round()
    phone.do("take_phone", player=2)
    assert phone.word() == words[1]
    assert "Player 2 Looked again" in phone.do("pass_phone")


def test_no_card_is_offered_to_the_imposter_who_holds_the_phone_for_a_last_chance(phone):
    phone.quick_play()
    phone.to_vote()
    assert "Forgot my word" in phone.text
    assert "Forgot my word" not in phone.do("accuse", target=min(phone.deal.imposters))


def test_wrong_pins_are_counted_although_refused_and_no_pin_is_stored(phone):
    phone.set_up(strict="on")
    assert "PIN of 4 digits" in phone.do("take_phone", player=1, pin="12a4")
    phone.pass_round(pin="8642")
    assert '"8642"' not in PhoneGame.objects.get().state
    for left in (4, 3, 2, 1):
        assert f"Tries left: {left}" in phone.do("take_phone", player=1, pin="0000")
    assert "unlocks in 30" in phone.do("take_phone", player=1, pin="0000")
    assert "unlocks in" in phone.do("take_phone", player=1, pin="8642")
    assert phone.ask_for_card().status_code == 302


@pytest.mark.parametrize("request_made", ["a refresh", "a refused command"])
def test_a_timer_that_ran_out_opens_the_vote_on_the_next_request(phone, monkeypatch, request_made):
    phone.set_up(discussion_minutes=1)
    phone.pass_round()
    phone.do("end_clues")
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    if request_made == "a refresh":
        phone.client.get(phone.path)
    else:
        phone.client.post(phone.path, {"command": "add_time", "step": phone.game.step})
    assert isinstance(phone.game.phase, Voting)


def test_players_are_added_renamed_and_removed_between_rounds(phone):
    phone.quick_play(3)
    phone.catch_imposter()
    assert "at least 3 players" in phone.do("remove_player", page="players/", player=1)
    phone.do("add_player", page="players/", name="<b>Zoë</b>")
    phone.do("remove_player", page="players/", player=1)
    phone.do("rename", page="players/", player=2, name="Ben")
    phone.do("start_round")
    response = phone.client.get(phone.path)
    assert [player.name for player in phone.game.players] == ["Ben", "Player 3", "<b>Zoë</b>"]
    assert "<b>Zoë</b>" in Page(response).text
    assert "<b>Zoë" not in response.text


def test_a_screen_takes_one_query_whatever_the_players_or_rounds(phone):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert phone.client.get(phone.path).status_code == 200
        return len(captured)

    phone.quick_play(3)
    counts = [queries()]
    for _ in range(3):
        phone.catch_imposter()
        counts.append(queries())
        phone.do("start_round")
    phone.quick_play(20)
    assert [*counts, queries()] == [1] * 5


@pytest.mark.parametrize("moves", range(4))
def test_a_card_that_is_looked_at_again_says_whose_it_is(phone, moves):
    phone.quick_play()
    phone.pass_round()
    for command in ("end_clues", "open_vote", "close_vote")[:moves]:
        phone.do(command)
    assert "For Player 2’s eyes only" in phone.do("take_phone", player=2)
    assert "eyes only" not in phone.do("pass_phone")
