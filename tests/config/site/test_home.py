import pytest
from django.core.cache import cache

from game.models import PhoneGame
from rooms.models import Room
from tests.game.phone import Phone, make_pack
from tests.markup import Page
from wordpacks.models import Pack, Play

pytestmark = pytest.mark.django_db


@pytest.fixture
def phone():
    make_pack("food", "Pancake/Waffle")
    return Phone()


def ways_back(phone):
    return [link["href"] for link in Page(phone.client.get("/")).find("a", **{"class": "resume"})]


def open_room(phone):
    return phone.client.post("/r/new/", {"name": "Ada"}, follow=True).request["PATH_INFO"]


def test_every_unfinished_game_and_room_is_listed_newest_first(phone):
    paths = [phone.quick_play().url, open_room(phone), phone.quick_play().url, open_room(phone)]
    assert ways_back(phone) == paths[::-1]


def test_a_match_that_has_reached_its_podium_is_not_listed(phone):
    phone.set_up(match_length=3)
    for _round in range(3):
        phone.catch_imposter()
        phone.do("start_round" if _round < 2 else "show_podium")
    assert ways_back(phone) == []


def test_a_room_is_listed_only_while_the_browser_has_a_seat_in_it(phone):
    open_room(phone)
    stranger = Phone()
    stranger.client.cookies["last_room"] = phone.client.cookies["last_room"].value
    assert ways_back(stranger) == []
    Room.objects.all().delete()
    assert ways_back(phone) == []


def test_an_unreadable_game_or_room_hides_no_other(phone):
    kept, broken = phone.quick_play().url, phone.quick_play().url
    open_room(phone)
    PhoneGame.objects.filter(pk=broken.split("/")[2]).update(state="{")
    Room.objects.update(format_version=99)
    assert ways_back(phone) == [kept]


def test_a_game_started_from_another_languages_home_page_deals_its_words(phone):
    make_pack("tapas", "Pan/Tostada", language="es")
    [field] = Page(phone.client.get("/es/")).find("input", name="language")
    phone.quick_play(language=field["value"])
    assert phone.deal.language == "es"


def topics(phone):
    cache.clear()
    return [chip["value"] for chip in Page(phone.client.get("/")).find("input", name="pack")]


def test_the_topics_are_the_mix_the_standing_packs_and_then_the_most_played(phone):
    for slug in ("football", "kids-easy", "maps", "music", "night", "zoo"):
        pair = make_pack(slug, f"{slug} one/{slug} two").pairs.get()
        if slug in {"night", "zoo"}:
            Play.objects.create(deal=slug, pair=pair, outcome="civilians")
    Pack.objects.filter(slug="night").update(family_safe=False)
    Pack.objects.filter(slug="maps").update(is_draft=True)
    assert topics(phone) == ["", "kids-easy", "football", "zoo", "food", "music"]


def test_quick_play_deals_the_chosen_topic(phone):
    make_pack("football", "Corner/Penalty")
    phone.quick_play(pack=topics(phone)[1])
    assert phone.deal.word.text in {"Corner", "Penalty"}
