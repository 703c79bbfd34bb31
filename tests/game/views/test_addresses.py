"""A pack whose address has changed, and a Kids pack that has been withdrawn."""

import pytest

from game.engine.options import KIDS_PACK, Preset
from tests.game.phone import Page, make_pack
from tests.game.views.test_setup import ticked
from tests.rooms.views.phones import open_room


def change(pack, **values):
    vars(pack).update(values)
    pack.save()


@pytest.fixture
def kids(db):
    pack = make_pack(KIDS_PACK, "Cat/Dog")
    change(pack, slug="children")
    return pack


def test_a_running_game_and_its_setup_follow_the_pack(phone):
    movies = make_pack("movies", "Jaws/Alien", "Heat/Rocky")
    phone.set_up(packs="en/movies")
    change(movies, slug="films")
    phone.catch_imposter()
    phone.do("count_guess")
    phone.do("start_round")
    assert (phone.deal.serial, movies.pairs.filter(pk=phone.deal.source).count()) == (2, 1)
    for path in (phone.path + "setup/", "/play/setup/", "/play/setup/?pack=movies"):
        page = phone.client.get(path)
        assert (ticked(page, "packs"), "isn’t available" in page.text) == (["en/films"], False)
    phone.set_up(packs="en/movies")
    assert phone.game.options.packs == ("films",)


def test_old_links_lead_to_the_pack_in_its_language(client, db):
    change(make_pack("tapas", "Pan/Tostada", language="es"), slug="raciones")
    for page in ("", "print/?players=4"):
        moved = client.get(f"/es/words/tapas/{page}")
        assert (moved.status_code, moved.url) == (301, f"/es/words/raciones/{page}")
        assert "no-store" in moved["Cache-Control"]
    assert "Tostada" in client.get("/es/generator/?pack=tapas").text
    assert ticked(client.get("/play/setup/?pack=tapas"), "packs") == ["es/raciones"]
    assert client.get("/words/tapas/").status_code == 404


def test_the_kids_preset_follows_its_pack(phone, kids):
    [value] = ticked(phone.set_up(preset="kids"), "packs")
    phone.set_up(packs=value)
    assert (phone.game.options.preset, phone.deal.source) == (Preset.KIDS, kids.pairs.get().pk)


@pytest.mark.parametrize("slug", [KIDS_PACK, "children"])
def test_a_room_from_either_link_is_for_kids(kids, slug):
    [host] = open_room(1, f"/r/new/?pack={slug}")
    assert (host.saved.room.pack_names, host.saved.room.has_family_filter) == ((kids.name,), True)


def test_without_its_pack_the_kids_preset_is_refused_everywhere(phone, kids):
    change(kids, is_draft=True)
    make_pack(KIDS_PACK, "Gato/Perro", language="es")
    assert "no longer available" in Page(phone.quick_play(pack=KIDS_PACK)).text
    page = phone.set_up(preset="kids")
    assert "isn’t available" in Page(page).text
    assert 'value="kids" formnovalidate aria-pressed="false"' in page.text
    [host] = open_room(1)
    assert "no longer available" in host.set_up(packs=f"en/{KIDS_PACK}").text
    assert host.saved.room.game.options.preset is Preset.PARTY


def test_setup_follows_a_question_pack_and_names_it_when_it_is_gone(phone):
    pack = make_pack("habits", "When do you get up?/When do you eat?")
    change(pack, kind="questions")
    change(pack, slug="routines")
    link = "/play/setup/?pack=habits"
    assert ticked(phone.client.get(link), "question_packs") == ["en/routines"]
    phone.set_up(mode="odd_question", question_packs="en/habits")
    change(pack, is_draft=True)
    assert "“routines” isn’t available" in Page(phone.client.get("/play/setup/")).text
