"""Releases 1 and 2 chose "My words" with a switch. Migrations choose it by its id."""

import json
from importlib import import_module

import pytest
from django.apps import apps

from game.models import PhoneGame, Shelf
from game.storage import lists, shelves
from rooms.models import Room
from tests.game.phone import Phone, make_pack
from tests.rooms.views.phones import open_room
from wordpacks.quality.entries import Entry

pytestmark = pytest.mark.django_db


def migrate():
    for app, number in (("game", "0005"), ("rooms", "0004")):
        name = f"{app}.migrations.{number}_custom_words_are_chosen_as_a_list"
        import_module(name).choose_lists(apps, None)


def switch_on(model):
    state = json.loads(model.objects.get().state)
    state.get("game", state)["options"]["custom_words"] = True
    model.objects.update(format_version=1, state=json.dumps(state))


@pytest.fixture
def phone():
    make_pack("food", "Pancake/Waffle")
    phone = Phone()
    phone.quick_play()
    return phone


def test_a_game_goes_on_dealing_them(phone):
    lists.add_to_my_words(phone.browser, [Entry("Mum", "Nan")])
    switch_on(PhoneGame)
    migrate()
    for _deal in range(3):
        phone.do("scrap_round")
        assert phone.deal.word.text in {"Mum", "Nan"}


def test_a_game_whose_words_were_deleted_says_so(phone):
    switch_on(PhoneGame)
    migrate()
    phone.catch_imposter()
    assert "has been deleted" in phone.do("start_round")


def test_a_room_deals_its_first_hosts_and_names_them():
    make_pack("food", "Pancake/Waffle")
    host, *_ = open_room(3)
    lists.add_to_my_words(host.browser.id, [Entry("Mum", "Nan")])
    switch_on(Room)
    migrate()
    assert "My words" in host.visit().text
    assert host.do("start_round").saved.room.game.phase.round.deal.word.text in {"Mum", "Nan"}


def test_remembered_and_unsaved_setups_choose_them():
    chosen = str(lists.add_to_my_words("ada", [Entry("Mum", "Nan")]).pk)
    state = {
        "phone_options": {"custom_words": True, "lists": ["other"]},
        "room_options": {"custom_words": False},
        "drafts": {"/play/setup/": "custom_words=on&name_1="},
    }
    Shelf.objects.update(format_version=1, state=json.dumps(state))
    migrate()
    shelf = shelves.read("ada")
    assert (shelf.phone_options.lists, shelf.room_options.lists) == (("other", chosen), ())
    assert shelf.unsaved_setups == {"/play/setup/": f"name_1=&lists={chosen}"}


@pytest.mark.parametrize("state", ["{}", "{", "[]", '{"options": 1, "phone_options": 1}'])
def test_a_damaged_state_is_left_alone(phone, state):
    open_room(1)
    for model in (PhoneGame, Shelf, Room):
        model.objects.update(format_version=1, state=state)
    migrate()
    for model in (PhoneGame, Shelf, Room):
        assert set(model.objects.values_list("state", flat=True)) == {state}
