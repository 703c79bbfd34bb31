"""Lists in setup, and in games and rooms."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.engine.words import Word
from game.forms.list_field import MAX_LISTS_IN_GAME
from game.storage import lists
from tests.game.lists.owners import Editor, use_link
from tests.game.phone import DEFAULTS
from tests.markup import Page
from tests.rooms.views.phones import Phone as RoomPhone
from tests.rooms.views.phones import open_room
from wordpacks.models import WordList
from wordpacks.quality.entries import Entry


def ticked(response):
    return {(i["name"], i.get("value")) for i in Page(response).find("input", checked=None)}


def pairs_dealt(phone, deals=4):
    dealt = set()
    for _deal in range(deals):
        phone.do("scrap_round")
        dealt.add(frozenset((phone.deal.word.text, phone.deal.other_word.text)))
    return {"/".join(sorted(pair)) for pair in dealt}


def test_lists_are_dealt_alone_or_with_packs_and_an_edit_shows_in_the_next_deal(owner):
    rivers, birds = owner.make(), owner.make("Owl / Hawk", "Birds")
    owner.set_up(lists=[rivers.pk, birds.pk])
    assert pairs_dealt(owner) == {"Beaver/Otter", "Hawk/Owl"}
    owner.set_up(lists=rivers.pk, packs="en/food")
    owner.edit(rivers).save(words="Otter / Mink")
    assert pairs_dealt(owner) == {"Mink/Otter", "Pancake/Waffle"}


def test_a_shared_list_of_single_words_is_played_in_classic_with_its_hints(owner, other):
    entry = Entry("Volcano", hint="Hot", aliases_a=("Vulcan",), emoji_a="🌋")
    word_list = lists.create(owner.browser, "Earth", [entry])
    setup = other.client.get(use_link(other.client, word_list, "play").url)
    assert {("lists", str(word_list.pk)), ("mode", "classic"), ("hint", None)} <= ticked(setup)
    other.set_up(lists=word_list.pk, mode="classic", hint="on")
    assert (other.deal.word, other.deal.hint) == (Word("Volcano", ("Vulcan",), "🌋"), "Hot")


def test_an_id_alone_does_not_let_anybody_play_a_list(owner, other):
    word_list = owner.make()
    assert other.set_up(lists=word_list.pk).status_code == 422
    for page in ("/play/setup/", "/r/new/"):
        response = other.client.get(page, {"list": word_list.pk})
        assert "Rivers" not in response.text
        assert Page(response).find("p", role="alert")


def test_a_game_takes_only_so_many_lists(owner):
    many = [owner.make(name=f"List {n}").pk for n in range(MAX_LISTS_IN_GAME + 1)]
    assert "Untick some." in owner.set_up(lists=many).text


@pytest.mark.parametrize("how", ["deleted", "taken down"])
def test_a_game_whose_list_has_gone_says_so_and_deals_nothing_else(owner, how):
    owner.set_up(lists=owner.make().pk, packs="en/food")
    word_list = WordList.objects.get()
    owner.act(word_list, "delete") if how == "deleted" else word_list.take_down()
    owner.catch_imposter()
    assert f"has been {how}" in owner.do("start_round")
    assert owner.game.deals == 1
    assert "no longer available" in owner.client.get(f"{owner.path}setup/").text
    assert owner.client.post(f"{owner.path}setup/", DEFAULTS).status_code == 302
    owner.do("start_round")
    assert owner.game.deals == 2


def test_a_rooms_players_and_later_hosts_see_only_a_lists_name(owner):
    word_list, first = owner.make(), RoomPhone()
    create = use_link(first, word_list, "play", room="1").url
    first.code = first.post(create, {"name": "Ann"}).url.split("/")[2]
    later, third = RoomPhone(first.code), RoomPhone(first.code)
    later.submit(name="Ben")
    third.submit(name="Cy")
    first.do("hand_over", player=later.id)
    assert ("lists", str(word_list.pk)) in ticked(later.visit("setup/"))
    assert later.set_up(lists=word_list.pk, runoff="on").status_code == 302
    assert "Rivers" in third.visit().text

    pages = [p.visit(page) for p in (first, later) for page in ("", "setup/", "players/", "poll/")]
    pages += [later.get("/lists/"), later.get(f"/lists/{word_list.pk}/")]
    for secret in ("Otter", word_list.share_key, word_list.edit_key):
        assert not any(secret in page.text for page in pages)
    later.do("start_round")
    assert later.saved.room.game.phase.round.deal.word.text in {"Otter", "Beaver"}

    later.code = later.post("/r/new/", {"name": "Ben", "told": "on"}).url.split("/")[2]
    assert later.saved.room.game.options.lists == ()


@pytest.mark.parametrize("place", ["new game", "game", "room"])
@pytest.mark.parametrize("button", ["my_words", "new_list"])
def test_the_editor_leads_back_to_setup_with_its_list_and_every_other_choice(owner, place, button):
    client, setup = owner.client, "/play/setup/"
    if place == "game":
        setup = f"{owner.quick_play().url}setup/"
    elif place == "room":
        [client] = open_room(1)
        setup = f"/r/{client.code}/setup/"
    fields = {**DEFAULTS, "mode": "classic", "runoff": "on", "name_1": "Zoë", "packs": "en/food"}
    away = client.post(setup, {**fields, "open": button}).url
    back = Editor(client, client.get(away)).save(words="Otter / Beaver").url
    words = ("lists", str(WordList.objects.get().pk))
    response = client.get(back)
    assert {words, ("mode", "classic"), ("runoff", None), ("packs", "en/food")} <= ticked(response)
    assert bool(Page(response).find("input", value="Zoë")) == (place == "new game")
    assert ("mode", "classic") not in ticked(client.get(setup))


@pytest.fixture
def loser(owner):
    """A game of the Food pack, to which its loser has added Mum / Nna."""
    owner.make(name="")
    owner.set_up(packs="en/food", loser_adds_pair="on")
    owner.catch_imposter()
    owner.do("add_pair", word_a="Mum", word_b="Nna")
    owner.do("start_round")
    return owner


@pytest.mark.parametrize(
    ("edits", "dealt"),
    [
        ([], {"Mum/Nna"}),
        (["Otter / Beaver\nMum / Nan"], {"Mum/Nan"}),
        (["Otter / Beaver\nMom / Nan"], {"Mom/Nan"}),
        (["Cat / Dog\nElk / Moose\nMum / Nan"], {"Mum/Nan"}),
        (["Otter / Beaver\nMum / Nan", "Otter / Beaver\nMum / Gran"], {"Gran/Mum"}),
        (["Otter / Beaver"], set()),
        (["Otter / Beaver\nMum / Nan", "Otter / Beaver"], set()),
        (["Otter / Beaver", "Otter / Beaver\nMum / Nna"], {"Mum/Nna"}),
    ],
)
def test_a_losers_pair_is_dealt_as_it_now_stands_whatever_the_packs(loser, edits, dealt):
    for words in edits:
        loser.edit(WordList.objects.get()).save(words=words)
    assert pairs_dealt(loser) == {"Pancake/Waffle", *dealt}


def test_a_losers_pair_goes_with_its_list(loser):
    loser.act(WordList.objects.get(), "delete")
    assert pairs_dealt(loser) == {"Pancake/Waffle"}


def test_a_losers_pair_is_dealt_even_if_my_words_is_full(owner):
    lists.add_to_my_words(owner.browser, [Entry(f"Cat {n}") for n in range(lists.MAX_ENTRIES)])
    owner.set_up(packs="en/food", loser_adds_pair="on")
    owner.catch_imposter()
    owner.do("add_pair", word_a="Mum", word_b="Nan")
    owner.do("start_round")
    assert pairs_dealt(owner) == {"Pancake/Waffle", "Mum/Nan"}
    assert len(WordList.objects.get().entries) == lists.MAX_ENTRIES


def test_the_offline_index_reads_a_lists_words_again_only_when_it_has_changed(owner):
    def index():
        with CaptureQueriesContext(connection) as queries:
            version = owner.client.get("/offline/bundle/").json()["parts"]["/offline/bundle/lists/"]
        return version, any('"entries"' in query["sql"] for query in queries)

    word_list = owner.make()
    first, _ = index()
    assert index() == (first, False)
    owner.edit(word_list).save(words="Otter / Mink")
    assert index()[0] != first
    assert "Mink" in owner.client.get("/offline/bundle/lists/").text
    word_list.take_down()
    assert "Mink" not in owner.client.get("/offline/bundle/lists/").text
