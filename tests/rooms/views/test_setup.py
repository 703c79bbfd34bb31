"""A room's options: presets, what its lobby says of them, and what the next room inherits."""

import re

import pytest

from tests.game.phone import make_pack
from tests.markup import Page
from tests.rooms.views.phones import Phone, open_room
from wordpacks.models import Pack

pytestmark = pytest.mark.usefixtures("pack")


def next_room(host, address="/r/new/", **fields):
    host.code = host.post(address, {"name": "Ada", **fields}).url.split("/")[2]
    return host.saved.room


def test_setup_opens_with_nobody_playing():
    [host] = open_room(1)
    host.set_up(host_sits_out="on")
    assert host.visit("setup/").status_code == 200
    assert host.set_up(host_sits_out="on", preset="rulebook").status_code == 200


def test_kids_turns_the_family_filter_on_and_leaves_the_rooms_settings():
    make_pack("kids-easy", "Cat/Dog")
    [host] = open_room(1)
    assert Page(host.set_up(preset="kids")).find("input", name="family_filter", checked=None)
    room = host.choose("kids", vote_limit=2, secret_ballots="True", chat="on").saved.room
    assert (room.has_family_filter, room.has_chat) == (True, True)
    assert (room.game.options.vote_limit, room.game.options.secret_ballots) == (2, True)
    room = host.choose("party", packs="en/kids-easy", family_filter="on").saved.room
    assert (room.has_family_filter, room.game.options.packs) == (True, ())
    assert next_room(Phone(), "/r/new/?pack=kids-easy").has_family_filter


def test_rulebook_saved_from_setup_shows_as_chosen_there():
    [host] = open_room(1)
    rules = {"mode": "classic", "imposters": "rulebook", "one_word_clues": "True"}
    host.submit("setup/", language="en", secret_ballots="False", **rules)
    assert Page(host.visit("setup/")).find("button", value="rulebook", **{"aria-pressed": "true"})


def test_the_next_room_remembers_what_was_chosen_in_setup_or_in_the_lobby():
    [host] = open_room(1)
    host.choose("rulebook", chat="on").do("set_family_filter", on=True)
    room = next_room(host)
    assert (room.has_chat, room.has_family_filter) == (True, True)
    assert room.game.options.preset == "rulebook"


def test_the_next_room_follows_a_switch_of_language_and_its_lobby_names_it():
    make_pack("tapas", "Pan/Tostada", language="es")
    [host] = open_room(1)
    host.set_up(chat="on")
    host.get("/language/es/")
    next_room(host)
    guest = Phone(host.code)
    guest.submit(name="Ben")
    assert "Words: Español" in Page(guest.visit()).text


def test_the_lobby_says_why_there_is_no_mr_white_until_there_is():
    host = open_room(4)[0]
    host.set_up(twists="mr_white")
    assert "no Mr White with fewer than 5 players" in host.visit().text
    Phone(host.code).submit(name="Zoe")
    assert "no Mr White" not in host.visit().text
    assert host.do("start_round").saved.room.game.phase.round.deal.roles


@pytest.mark.parametrize("address", ["/r/new/", "/r/new/?pack=movies"])
def test_a_room_is_not_created_without_its_pack_until_the_host_has_been_told(address):
    make_pack("movies", "Jaws/Alien")
    [host] = open_room(1)
    host.set_up(packs="en/movies", mode="classic")
    Pack.objects.filter(slug="movies").update(is_draft=True)
    for page in map(Page, (host.get(address), host.post(address, {"name": "Ada"}))):
        assert "“movies” isn’t available. The room starts with the Random mix" in page.text
        assert page.find("input", name="told")
    options = next_room(host, address, told="on").game.options
    assert (options.packs, options.mode) == ((), "classic")


@pytest.mark.parametrize(
    "pasted",
    [
        "https://example.org/r/{}/",
        "example.org/r/{}/screen/?x=1",
        "Come and play at http://192.168.1.9:8000/r/{}. Bring snacks!",
        "The code is {}!",
        "https://example.org/out?to=https%3A%2F%2Fexample.org%2Fr%2F{}%2F",
    ],
)
def test_the_code_box_takes_a_link_or_a_sentence(client, pasted):
    assert client.get("/r/", {"code": pasted.format("cdfhjk")}).url == "/r/CDFHJK/"


def test_a_question_packs_link_opens_a_room_of_odd_question_until_the_pack_is_gone():
    make_pack("who", "Who snores?/Who sings?", kind="questions")
    host = Phone()
    room = next_room(host, "/r/new/?pack=who")
    assert (room.game.options.mode, room.pack_names) == ("odd_question", ("Who",))
    Pack.objects.of_questions().update(is_draft=True)
    assert next_room(host, told="on").game.options.mode == "undercover"


def test_the_lobby_names_odd_question_and_the_twists_but_nothing_that_it_ignores():
    make_pack("who", "Who snores?/Who sings?", kind="questions")
    host = open_room(5)[0]
    host.set_up(mode="odd_question", twists="jester", hint="on", clues="typed", venue="call")
    summary = re.search(r'(?s)class="cluster summary".*?</ul>', host.visit().text)[0]
    assert re.findall(r'"badge">(.*?)<', summary) == [
        *("Odd question", "Jester", "Random mix", "Questions: American English"),
        *("1 imposter", "On a call"),
    ]


def test_back_to_the_setup_that_the_editor_led_to_shows_what_was_saved_since():
    host = open_room(5)[0]
    host.set_up(twists="jester", open="new_list")

    def shows_jester():
        return "checked" in Page(host.visit("setup/", resume=1)).find("input", value="jester")[0]

    assert shows_jester()
    host.set_up()
    assert not shows_jester()


def test_a_round_of_questions_is_spoken_of_as_one_whatever_comes_next():
    make_pack("who", "Who snores?/Who sings?", "Who cooks?/Who cleans?", kind="questions")
    host, *guests = phones = open_room(3)
    host.set_up(mode="odd_question", keep_playing="")
    host.do("start_round").do("ask_for_new_deal")
    assert "new questions, new roles" in host.visit().text
    host.do("start_clues").do("open_vote")
    for voter, target in zip(phones, [*guests, host], strict=True):
        voter.do("cast_ballot", target=target.id)
    host.set_up(mode="classic")
    assert "Good questions?" in host.visit().text
