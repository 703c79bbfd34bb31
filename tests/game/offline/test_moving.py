"""What the server makes of the copies that a phone sends back."""

import json
from dataclasses import replace
from datetime import timedelta
from urllib.parse import parse_qs

import pytest
from django.test import Client
from django.utils import timezone

from game.engine import points
from game.engine.awards import awards
from game.engine.commands import AddPlayer
from game.engine.state import Game
from game.models import PhoneGame
from game.offline.copies import MAX_COPY_LENGTH
from game.storage import codec, lists, store
from tests.formats.releases import RELEASE_2
from tests.game.phone import Phone, make_pack
from wordpacks.quality.entries import Entry

MOVE = "/offline/move/"


def scores(game):
    return {row.player.id: row.score for row in points.standings(game)}


def start(phone, **options):
    phone.set_up(players=3, **options)
    return phone.path.split("/")[2]


def send(phone, copy):
    return phone.client.post(MOVE, {"copy": json.dumps(copy)})


@pytest.fixture
def copy(offline, phone):
    """A game's copy after one round without signal, as its phone sends it. The server has not."""
    game_id = start(phone)
    offline.carry_on(game_id)
    offline.play_round(game_id)
    row = PhoneGame.objects.get()
    offline.ask("sendBack", game_id)
    row.save()
    return json.loads(parse_qs(offline.posted[-1])["copy"][0])


@pytest.mark.parametrize("has_expired", [False, True])
def test_options_that_need_signal_come_back_beside_those_chosen_without(
    offline, phone, has_expired
):
    make_pack("asking", "How old?/How tall?", kind="questions")
    asked = {"mode": "odd_question", "twists": "jester", "strict": "on", "group_vote": "False"}
    game_id = start(phone, **asked)
    options = phone.game.options
    offline.carry_on(game_id)
    imposter = offline.play_round(game_id)
    offline.tap(
        game_id, "configure", options=offline.game(game_id)["options"] | {"match_length": 5}
    )
    if has_expired:
        PhoneGame.objects.all().delete()
    assert offline.ask("sendBack", game_id) == phone.path
    assert phone.game.options == replace(options, match_length=5)
    assert scores(phone.game) == {player: int(player != imposter) for player in (1, 2, 3)}
    assert "Round 2 of 5" in phone.do("start_round")
    assert offline.game(game_id) is None


def test_pins_and_awards_are_kept_and_a_guess_can_still_be_overruled(offline, phone):
    game_id = start(phone, strict="on")
    phone.pass_round(pin="1234")
    pins = [player.pin for player in phone.game.players]
    offline.carry_on(game_id)
    imposter = offline.play_round(game_id)
    offline.ask("sendBack", game_id)
    phone.do("count_guess")
    assert all(pins)
    assert [player.pin for player in phone.game.players] == pins
    assert [(one.title, one.player) for one in awards(phone.game)] == [("mind_reader", imposter)]


def test_a_live_round_stays_on_the_phone_while_the_server_gets_the_points(offline, phone):
    game_id = start(phone)
    offline.carry_on(game_id)
    offline.play_round(game_id)
    offline.tap(game_id, "start_round")
    offline.tap(game_id, "take_phone", player=1)
    before = offline.game(game_id)
    assert offline.ask("sendBack", game_id) is None
    assert offline.game(game_id) == before
    assert sorted(scores(phone.game).values()) == [0, 1, 1]


def test_a_match_can_be_finished_without_signal_after_any_round(offline, phone):
    game_id = start(phone)
    phone.catch_imposter()
    before = scores(phone.game)
    offline.carry_on(game_id, "show_podium")
    offline.ask("sendBack", game_id)
    assert "share the match" in phone.text
    assert scores(phone.game) == before


def test_sending_again_undoes_nothing_that_was_played_since(phone, copy):
    first = send(phone, copy).json()
    phone.do("start_round")
    phone.catch_imposter()
    game = phone.game
    assert send(phone, copy).json()["base"] == first["base"]
    assert phone.game == game


@pytest.mark.parametrize("change", [Phone.catch_imposter, lambda phone: add_player(phone, "Dee")])
def test_a_game_that_was_played_on_is_replaced_only_by_a_copy_that_knows_it(phone, copy, change):
    change(phone)
    game, answer = phone.game, send(phone, copy).json()
    assert (answer["base"], phone.game) == (None, game)
    assert send(phone, copy | {"base": answer["handover"]["mark"]}).json()["base"]
    assert sorted(scores(phone.game).values()) == [0, 1, 1]


def add_player(phone, name):
    store.change(phone.browser, store.latest(phone.browser).id, AddPlayer(name=name))


def test_taps_that_score_nothing_and_another_language_are_not_playing_on(phone, copy):
    phone.to_vote()
    response = phone.client.post(
        MOVE, {"copy": json.dumps(copy)}, headers={"accept-language": "de"}
    )
    assert response.json()["base"]


def test_another_browser_gets_a_game_of_its_own_and_none_of_this_ones_lists(phone, copy):
    private = lists.create(phone.browser, "Private", [Entry("Otter", "Beaver")])
    copy["asked"]["lists"] = [str(private.pk)]
    game, other = phone.game, Phone()
    [own] = {send(other, copy).json()["handover"]["id"] for _ in range(2)}
    assert own != copy["gameId"]
    assert (phone.game, other.game.options.lists, PhoneGame.objects.count()) == (game, (), 2)


def test_a_game_is_listed_by_when_it_was_played_and_not_by_when_it_came_back(phone, copy):
    PhoneGame.objects.update(used_at=timezone.now() - timedelta(days=2))
    newer = start(phone)
    send(phone, copy | {"idleSeconds": 3600})
    assert str(store.latest(phone.browser).id) == newer


def test_a_copy_that_release_2_stored_moves_whole(offline, phone):
    [(key, saved)] = RELEASE_2.read("offline-mid-round.json").items()
    copy_id = key.removeprefix("imposter-game:")
    own = lists.create(phone.browser, "Mine", [Entry("Otter", "Beaver")])
    type(own).objects.update(custom_words_of=phone.browser)
    saved["game"]["options"]["custom_words"] = True
    phone.set_up(players=4, runoff="on")
    PhoneGame.objects.update(id=copy_id.split(".")[0])
    offline.ask("write", key, saved)
    offline.tap(copy_id, "pass_phone")
    offline.tap(copy_id, "open_vote")
    offline.tap(copy_id, "accuse", target=1)
    offline.tap(copy_id, "judge_spoken_guess", is_right=True)
    assert offline.ask("sendBack", copy_id) == f"/play/{copy_id.split('.')[0]}/"
    options = phone.game.options
    assert scores(phone.game) == {1: 1, 2: 1, 3: 0, 4: 1}
    assert (options.runoff, options.twists) == (True, ("mr_white",))
    assert options.lists == (str(own.pk),)


@pytest.mark.parametrize("name", ["carried_on", "podium"])
def test_release_2s_games_reach_a_server_that_has_none_with_their_points(offline, phone, name):
    stored = RELEASE_2.read("offline.json")[name]
    for key, text in stored["storage"].items():
        offline.ask("write", key, json.loads(text))
    offline.ask("sendBack", stored["path"].split("=")[1])
    rows = points.standings(phone.game)
    assert {row.player.name: row.score for row in rows} == stored["scores"]
    phone.path = f"/play/{store.latest(phone.browser).id}/"
    assert ("Mind reader" in phone.text) == ("awards" in stored)


def test_a_handover_that_release_2_stored_is_carried_on_and_moves_back(offline, phone):
    game_id = start(phone)
    players = [{"id": n, "name": f"P{n}", "face": n, "banked": n, "feats": []} for n in (1, 2, 3)]
    wins = {"civilians": 2, "imposters": 0, "jesters": 0}
    stored = {"id": f"{game_id}.1", "players": players, "wins": wins, "options": {}, "usedAt": 1}
    offline.ask("write", "imposter-handover", stored)
    offline.ask("carryOn", game_id)
    imposter = offline.play_round(game_id)
    assert offline.ask("sendBack", game_id) == phone.path
    assert scores(phone.game) == {n: n + (n != imposter) for n in (1, 2, 3)}


SPOILED = {
    "gameId": ["../x", 7],
    "idleSeconds": [-1],
    "dealt": [["Pancake"], ["0" * 12] * 201],
    "game.deals": [-1, 10**30],
    "game.wins.civilians": [-1],
    "game.lastPlayerId": [1],
    "game.players": [[], None],
    "game.players.0.id": [2, 0],
    "game.players.0.name": ["", "x" * 21, "player 2", "\ud800"],
    "game.players.0.face": [30],
    "game.players.0.banked": [-1, 10**7],
    "game.phase.ending": ["void", "won_alone", "outnumbered", "scrapped"],
    "game.phase.otherEnding": ["missed"],
    "game.phase.leaver": [1],
    "game.phase.ranked": [[9]],
    "game.round.mode": ["odd_question"],
    "game.round.language": ["xx"],
    "game.round.cast": [[1, 2], [1, 2, 3, 3]],
    "game.round.roles.1": ["jester"],
    "game.round.word.text": ["x" * 41],
    "game.round.votes": [[], [{"clueRound": 1, "out": 9}]],
    "game.round.left": [[9]],
    "game.options.imposters": [0, 99, "some"],
    "game.options.discussion_minutes": [10**9],
    "game.options.language": ["xx"],
    "game.options.packs": [["a\0"], ["food"] * 501],
}


def spoil(copy, path, value):
    *parents, name = (int(part) if part == "0" else part for part in path.split("."))
    place = copy = json.loads(json.dumps(copy))
    for parent in parents:
        place = place[parent]
    place[name] = value
    return copy


def test_a_copy_that_no_phone_could_have_made_is_refused_and_changes_nothing(phone, copy, settings):
    settings.RATE_LIMITS, copy["chosen"] = False, None
    before = PhoneGame.objects.values().get()
    for path, values in SPOILED.items():
        for value in values:
            assert send(phone, spoil(copy, path, value)).status_code == 400, (path, value)
    for text in ("", "[" * 60_000, json.dumps(copy) + " " * MAX_COPY_LENGTH):
        assert phone.client.post(MOVE, {"copy": text}).status_code == 400
    assert send(Phone(), spoil(copy, "game.phase.ending", "trick")).status_code == 400
    assert PhoneGame.objects.values().get() == before
    assert send(phone, copy).status_code == 200


def test_a_copy_sets_no_option_of_a_room(phone, copy):
    send(phone, spoil(copy, "game.options.large_room", True) | {"chosen": None})
    assert codec.load(Game, PhoneGame.objects.get().state).options.large_room is False


def test_it_needs_a_token_and_new_games_count_against_their_limit(phone, copy):
    assert Client(enforce_csrf_checks=True).post(MOVE, {"copy": "{}"}).status_code == 403
    other = Phone()
    statuses = [send(other, copy | {"gameId": str(number)}).status_code for number in range(31)]
    assert statuses == [200] * 30 + [429]
