"""What a room must keep in sight on the smallest phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_reach import BROKEN_WORDS, NAMES

SMALL = {"width": 320, "height": 568}


@pytest.fixture
def sit_as(open_phone):
    """A small phone in a socket player's seat."""

    def sit_as(player, code, **options):
        phone = open_phone(viewport=SMALL, **options)
        cookies = player.http.cookies.items()
        phone.page.context.add_cookies(
            [{"name": n, "value": v, "url": player.url} for n, v in cookies]
        )
        phone.page.goto(f"/r/{code}/")
        phone.is_connected()
        return phone

    return sit_as


def test_a_host_sees_the_rules_in_a_full_lobby_and_types_without_scrolling(sit_as, new_party):
    party = new_party(8, mode="odd_question")
    phone = sit_as(party.host, party.code)
    link = phone.page.get_by_role("link", name="Words and rules").bounding_box()
    assert link["y"] + link["height"] <= phone.button("Start round").bounding_box()["y"]

    phone.tap("Start round")
    phone.field("Your answer").press_sequentially("seven")
    expect(phone.field("Your answer")).to_have_value("seven")
    assert phone.page.evaluate("scrollY") == 0


def test_a_missing_host_is_noticed_above_a_tall_result(sit_as, open_phone, new_party):
    party = new_party(4).play_to("result")
    phone, screen = sit_as(party[1], party.code), open_phone()
    screen.page.goto(f"/r/{party.code}/screen/")
    party.host.disconnect()
    screen.says("P1, the host, is away.")
    expect(phone.page.get_by_role("button", name="Take over as host")).to_be_in_viewport(ratio=1)


def test_no_spanish_label_or_winners_name_breaks_in_two(sit_as, new_party):
    party = new_party(7)
    for player, name in zip(party[1:], NAMES, strict=False):
        player.do("rename", player=player.id, name=name)
    party.play_to("result").do(party.host, "show_podium")
    phone = sit_as(party[1], party.code, locale="es")
    broken = phone.page.evaluate(BROKEN_WORDS, NAMES)
    party.do(party.host, "start_round")
    party.play_to("voting")
    phone.reaches("voting")
    phone.says("Anfitrión")
    assert broken + phone.page.evaluate(BROKEN_WORDS, ["Anfitrión"]) == []


def test_typed_clues_keep_their_challenge_and_a_tie_names_the_tied(sit_as, new_party):
    party = new_party(4, clues="typed", twists="challenges", runoff="on").play_to("clues")
    phone = sit_as(party[1], party.code)
    phone.says("Typing")
    challenge = phone.page.locator("#challenge")
    wording = challenge.text_content()
    for phase in ("discussion", "voting"):
        party.play_to(phase)
        phone.reaches(phase)
        expect(challenge).to_have_text(wording)
    for voter, suspect in enumerate((1, 0, 1, 0)):
        party.do(party[voter], "cast_ballot", target=party[suspect].id)
    phone.says(re.compile("a tie between (P1 and P2|P2 and P1)"))


def test_the_widest_code_fits_its_line_and_a_hosts_bar_covers_no_face(phone):
    phone.create_room()
    code = phone.page.locator("[data-code]")
    code.evaluate("(code) => { code.textContent = 'W'.repeat(code.textContent.length); }")
    assert code.evaluate("(code) => code.getClientRects().length") == 1
    phone.unfold("Pick another face")
    faces = phone.page.locator("#pick-face").bounding_box()
    assert faces["y"] + faces["height"] <= phone.page.locator("#actions").bounding_box()["y"]
