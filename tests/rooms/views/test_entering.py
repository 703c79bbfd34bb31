import pytest
from django.test import Client

from game.models import Shelf
from game.web.browser import COOKIE
from rooms.models import ExpiredCode, Presence, Room
from tests.markup import Page
from tests.rooms.views.phones import Phone, open_room

pytestmark = pytest.mark.usefixtures("pack")


def stored():
    return [list(model.objects.values()) for model in (Room, Presence, Shelf)]


def test_looking_takes_no_seat_and_stores_nothing():
    [host] = open_room(1)
    before, visitor = stored(), Phone(host.code)
    assert Page(visitor.visit(name="Zoe")).find("input", name="name")
    assert visitor.head(f"/r/{host.code}/").status_code == 200
    for page in ("screen/", "qr.svg", "setup/", "players/", "claim/", "card/", "poll/"):
        assert visitor.visit(page).status_code < 500
    assert visitor.get("/r/new/").status_code == 200
    assert stored() == before


def test_the_cookie_is_out_of_scripts_reach_and_only_its_digest_is_stored(settings):
    settings.HTTPS = True
    host, guest = open_room(2)
    cookie = guest.cookies[COOKIE]
    assert (cookie["httponly"], cookie["secure"], cookie["samesite"]) == (True, True, "Lax")
    assert guest.viewer.digest in str(stored())
    assert cookie.value not in str(stored())
    page = guest.visit()
    assert "no-store" in page["Cache-Control"]
    for secret in (cookie.value, guest.viewer.digest, host.viewer.digest):
        assert secret not in page.text


def test_a_stored_digest_is_no_use_as_a_cookie():
    [host] = open_room(1)
    thief = Phone(host.code)
    thief.cookies[COOKIE] = host.viewer.digest
    assert thief.visit("poll/").status_code == 403


def test_a_post_from_another_site_takes_no_seat():
    [host] = open_room(1)
    response = Client(enforce_csrf_checks=True).post(f"/r/{host.code}/", {"name": "Zoe"})
    assert response.status_code == 403
    assert len(host.saved.room.seats) == 1


def test_a_code_is_found_however_it_is_typed(client):
    code = open_room(1)[0].code
    typed = f" {code[:3]} {code[3:]}".lower()
    assert client.get("/r/", {"code": typed}).url == f"/r/{code}/"
    assert client.get(f"/r/{code.lower()}/").url == f"/r/{code}/"


@pytest.mark.parametrize("address", ["/r/CCCCCC/", "/r/%00/", "/r/?code=<b>", "/r/"])
def test_a_wrong_code_says_so(client, address):
    response = client.get(address)
    assert response.status_code == 404
    assert "No room has that code" in response.text


def test_an_expired_room_says_so(client):
    ExpiredCode.objects.create(code="CCCCCC")
    response = client.get("/r/CCCCCC/")
    assert response.status_code == 410
    assert "That room has expired" in response.text


def test_a_full_room_a_locked_room_and_a_removal_each_say_which():
    host, pest, *_ = open_room(15)
    visitor = Phone(host.code)
    assert "all 15 seats are taken" in visitor.visit().text
    assert visitor.submit(name="Zoe").status_code == 422
    host.do("remove_player", player=pest.id).do("lock", on=True)
    assert "This room is locked" in visitor.visit().text
    assert visitor.submit(name="Zoe").status_code == 422
    assert "The host removed you" in pest.submit(name="Zoe").text
    assert len(host.saved.room.seats) == 14


@pytest.mark.parametrize("name", ["", "\x00", "x" * 21, "ADA"])
def test_a_name_that_will_not_do_is_refused_with_the_form_still_there(name):
    [host] = open_room(1)
    response = Phone(host.code).submit(name=name)
    assert response.status_code == 422
    assert Page(response).find("input", name="name")
    assert len(host.saved.room.seats) == 1


def test_names_and_chat_stay_text():
    [host] = open_room(1)
    Phone(host.code).submit(name="<b id=x>")
    page = Page(host.do("set_chat", on=True).do("say", text="<b id=y>").visit())
    assert "<b id=x>" in page.text
    assert "<b id=y>" in page.text


def test_a_room_starts_with_the_pack_asked_for():
    [host] = open_room(1, "/r/new/?pack=breakfast")
    assert host.saved.room.game.options.packs == ("breakfast",)


@pytest.mark.parametrize("asked", ["withdrawn", "%01x%00", "x" * 5000])
def test_a_link_to_an_unknown_pack_says_so(client, asked):
    assert "isn’t available" in client.get(f"/r/new/?pack={asked}").text


def test_the_lobby_has_a_link_that_other_phones_can_reach_and_a_qr_code(settings):
    settings.SHARE_URL = "https://party.example"
    [host] = open_room(1)
    assert f"https://party.example/r/{host.code}/" in host.visit().text
    assert b"<svg" in host.visit("qr.svg").content


def test_a_lost_seat_is_claimed_at_the_door_and_the_old_cookie_stops_working():
    host, witness, lost = open_room(3)
    host.do("start_round")
    player, card, spare = lost.id, lost.card().text, Phone(host.code)
    assert Page(spare.visit()).find("button", name="player", value=str(player))
    lost.go_away()
    assert spare.submit("claim/", player="nobody").status_code == 422
    assert spare.submit("claim/", player=player).status_code == 302
    assert "Waiting for Ada and Ben to let you in." in Page(spare.visit(claiming="")).text

    [claim] = host.saved.room.claims
    host.do("answer_claim", claim=claim.serial, approve=True)
    assert spare.card().status_code == 409
    assert "Agreed so far: Ada. Waiting for Ben" in Page(spare.visit(claiming="")).text
    assert "Another player must agree too." in host.visit().text
    witness.do("answer_claim", claim=claim.serial, approve=True)
    assert spare.card().text == card
    assert (lost.card().status_code, lost.visit("poll/").status_code) == (409, 403)
    assert "Cleo is back on another phone." in witness.visit().text


@pytest.mark.parametrize("approve", [True, False])
def test_a_claimant_is_told_at_the_door_only_if_turned_down(approve):
    host, lost = open_room(2)
    player, spare = lost.id, Phone(host.code)
    lost.go_away()
    waiting = spare.submit("claim/", player=player).url
    host.do("answer_claim", claim=host.saved.room.claims[0].serial, approve=approve)
    page = spare.get(waiting, follow=True)
    assert ("weren’t given that seat back" in page.text) is not approve
    assert bool(page.redirect_chain) is approve


def test_a_claimant_who_came_back_by_the_rooms_link_is_told_of_a_refusal():
    host, lost = open_room(2)
    player, spare = lost.id, Phone(host.code)
    lost.go_away()
    spare.submit("claim/", player=player)
    [(waiting, _status)] = spare.get(f"/r/{host.code}/", follow=True).redirect_chain
    host.do("answer_claim", claim=host.saved.room.claims[0].serial, approve=False)
    door = spare.get(waiting).text
    assert "weren’t given that seat back" in door
    # The name's field would scroll the answer away.
    assert "autofocus" not in door


def test_guessing_codes_is_cut_off_except_from_ones_own_room():
    [host], [other] = open_room(1), open_room(1)
    statuses = [host.get("/r/CCCCCC/").status_code for _ in range(16)]
    assert statuses == [404] * 15 + [429]
    assert host.get(f"/r/{other.code}/").status_code == 429
    assert host.visit().status_code == 200


@pytest.mark.parametrize(("is_away", "name"), [(True, " ADA "), (True, ""), (False, "Ada")])
def test_typing_a_seated_players_name_unfolds_the_way_back_to_their_seat(is_away, name):
    host, guest = open_room(2)
    (host if is_away else guest).go_away()
    (details,) = Page(Phone(host.code).submit(name=name)).find("details")
    assert ("open" in details) == bool(name)


def test_a_claimant_can_cancel_and_join_instead():
    [host] = open_room(1)
    host.go_away()
    spare = Phone(host.code)
    assert "Too few players are here" in spare.get(spare.submit("claim/", player=1).url).text
    assert "Your name" in spare.get(spare.submit("claim/", cancel=1).url).text
    assert host.saved.room.claims == ()
