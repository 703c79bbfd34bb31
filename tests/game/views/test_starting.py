import pytest

from game.engine.options import Options, Preset
from game.models import PhoneGame, Shelf
from game.storage import lists, shelves
from tests.game.phone import DEFAULTS, Phone, make_pack
from tests.markup import Page


def test_quick_play_deals_at_once_to_numbered_players(phone):
    phone.quick_play(4)
    assert [player.name for player in phone.game.players] == [f"Player {n}" for n in (1, 2, 3, 4)]
    assert "I'm Player 1" in phone.text
    assert phone.game.options.preset is Preset.PARTY


@pytest.mark.parametrize("players", ["", "0", "21", "five", "4.5", "9" * 5000])
def test_an_impossible_head_count_names_the_range_and_stores_nothing(phone, players):
    assert "from 3 to 20 players" in Page(phone.quick_play(players)).text
    assert not PhoneGame.objects.exists()


def test_visiting_pages_stores_nothing(phone):
    for path in ("/", "/play/setup/", "/play/words/", "/r/new/", "/words/", "/generator/"):
        assert phone.client.get(path).status_code == 200
    assert not PhoneGame.objects.exists()
    assert not Shelf.objects.exists()


def test_setup_takes_names_in_any_script_and_numbers_the_rest(phone):
    phone.set_up(players=4, name_1="李雷", name_2="Player 3", name_4="👩‍👩‍👧")
    assert [p.name for p in phone.game.players] == ["李雷", "Player 3", "Player 4", "👩‍👩‍👧"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name_1": "Zoë", "name_2": "ZOË "}, "already called Zoë"),
        ({"name_1": "\u200b\u2060"}, "at least one letter"),
        ({"name_1": "x" * 21}, "20 characters or fewer"),
        ({"imposters": "5"}, "from 1 to 4"),
        ({"packs": "en/singles"}, "Undercover needs pairs"),
        ({"packs": "en/draft"}, "no longer available"),
        ({"difficulties": "hard"}, "no words to deal"),
    ],
)
def test_a_bad_setup_says_why_stores_nothing_and_keeps_what_was_typed(phone, fields, message):
    make_pack("singles", "Lion")
    make_pack("draft", "Cat/Dog", is_draft=True)
    page = Page(phone.set_up(name_3="Kept", **fields))
    assert message in page.text
    assert page.find("input", name="name_3", value="Kept")
    assert not PhoneGame.objects.exists()
    assert not Shelf.objects.exists()


def test_a_preset_fills_the_form_in_without_starting_or_losing_names(phone):
    page = Page(phone.set_up(preset="rulebook", name_1="Ada"))
    assert page.find("input", name="mode", value="classic", checked=None)
    assert page.find("input", name="group_vote", value="False", checked=None)
    assert not page.find("input", name="keep_playing", checked=None)
    assert page.find("input", name="name_1", value="Ada")
    assert not PhoneGame.objects.exists()


@pytest.mark.parametrize(("players", "warns"), [(3, True), (4, False)])
def test_setup_warns_when_a_single_miss_would_end_the_round(phone, players, warns):
    page = Page(phone.set_up(preset="party", players=players))
    assert ("voting out one civilian ends the round" in page.text) is warns


def test_setup_remembers_last_times_players_and_options(phone):
    phone.set_up(players=3, name_2="Ben", mode="classic", packs="en/food", strict="on")
    phone.do("rename", page="players/", player=1, name="Ada")
    page = Page(phone.client.get("/play/setup/"))
    assert page.find("input", name="players", value="3")
    assert page.find("input", name="name_1", value="Ada")
    assert page.find("input", name="name_2", value="Ben")
    for name, value in (("mode", "classic"), ("packs", "en/food")):
        assert page.find("input", name=name, value=value, checked=None)


def test_quick_play_keeps_last_times_names_but_not_its_pins(phone):
    phone.set_up(players=3, name_1="Ada", strict="on")
    phone.quick_play(4)
    assert [player.name for player in phone.game.players][::3] == ["Ada", "Player 4"]
    assert not phone.game.is_strict


def test_the_home_page_offers_to_resume_to_that_browser_alone(phone):
    phone.quick_play()
    assert Page(phone.client.get("/")).find("a", href=phone.path)
    assert not Page(Phone().client.get("/")).find("a", href=phone.path)


def test_options_change_between_rounds_and_not_during_one(phone):
    phone.quick_play()
    classic = DEFAULTS | {"mode": "classic"}
    assert "Finish this round" in Page(phone.client.post(phone.path + "setup/", classic)).text
    phone.catch_imposter()
    assert phone.client.post(phone.path + "setup/", classic).url == phone.path
    phone.do("start_round")
    assert phone.deal.mode == "classic"


def test_play_this_pack_offers_that_pack_whole_and_alone_whatever_was_played_last(phone):
    my_words = lists.add_to_my_words(phone.browser, [])
    with shelves.changing(phone.browser) as contents:
        contents.phone_options = Options(
            lists=(str(my_words.pk),), difficulties=("hard",), runoff=True
        )
    inputs = Page(phone.client.get("/play/setup/?pack=food")).find("input")
    ticked = {field["name"] for field in inputs if "checked" in field}
    assert ticked & {"packs", "lists", "difficulties", "runoff"} == {"packs", "runoff"}
