"""What must stay in sight, in reach and readable on a phone in a room."""

import pytest
from playwright.sync_api import expect

from tests.browser.wires import Wire

# The words among `wanted` that are drawn on more than one line.
BROKEN_WORDS = """(wanted) => {
    const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, box = text.parentNode.getBoundingClientRect();
        for (const word of wanted.filter((word) => text.data.includes(word) && box.width > 1)) {
            const range = new Range();
            range.setStart(text, text.data.indexOf(word));
            range.setEnd(text, text.data.indexOf(word) + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => top));
            if (lines.size > 1) broken.push(`${word} in .${text.parentNode.parentNode.className}`);
        }
    }
    return broken;
}"""
NAMES = ("Christopher", "Maximiliane", "Alexandria", "Bartholomew", "Konstantinos")


def test_a_large_rooms_chat_is_one_tap_away_and_counts_new_lines(phone, new_party):
    party = new_party(19, chat="on", large_room="on", clues="typed")
    phone.join(party.code)
    party.play_to("clues")
    phone.reaches("clues")
    chat = phone.page.locator("#to-chat")
    for player in party[:2]:
        player.do("say", text="Anyone there?")
    expect(chat).to_contain_text("2")
    phone.page.mouse.wheel(0, 200)
    expect(chat).to_be_in_viewport()
    chat.click()
    expect(phone.field("Message")).to_be_in_viewport()
    expect(chat.locator("[data-unread]")).to_be_hidden()


def test_in_an_outage_a_ballot_waits_in_sight_and_a_fetched_card_still_opens(phone, new_party):
    party, wire = new_party(3), Wire(phone)
    phone.join(party.code)
    party.play_to("dealing")
    phone.reaches("dealing")
    word = phone.word()
    party.play_to("voting")
    phone.reaches("voting")

    wire.is_blocked = True
    phone.page.context.set_offline(True)
    wire.drop()
    phone.set_hidden(True)
    phone.set_hidden(False)
    assert phone.word() == word
    phone.tap("Vote for P2")
    phone.says("Your ballot for P2 is waiting to be sent.")
    pill = phone.page.get_by_text("Reconnecting…").bounding_box()
    tools = phone.page.get_by_role("link", name="Players").bounding_box()
    assert pill["y"] >= tools["y"] + tools["height"] - 1

    wire.is_blocked = False
    phone.page.context.set_offline(False)
    phone.says("You voted for P2.")
    expect(phone.page.locator("[data-waiting]")).to_have_count(0)


@pytest.mark.parametrize(("size", "width"), [(4, 390), (9, 320)])
def test_no_name_or_word_breaks_in_two_at_larger_text(open_phone, new_party, size, width):
    party = new_party(size, imposters=1, packs="en/kids-easy")
    for player, name in zip(party, NAMES, strict=False):
        player.do("rename", player=player.id, name=name)
    phone = open_phone(viewport={"width": width, "height": 844})
    cookies = [
        {"name": n, "value": v, "url": party.host.url} for n, v in party[1].http.cookies.items()
    ]
    phone.page.context.add_cookies(cookies)
    phone.page.goto(f"/r/{party.code}/")
    phone.page.evaluate("document.documentElement.style.fontSize = '150%'")
    broken = set()
    for phase in ("lobby", "dealing", "clues", "voting", "verdict", "result"):
        party.play_to(phase)
        phone.reaches(phase)
        words = phone.page.locator(".both-words dd").all_inner_texts()
        wanted = [*NAMES, *(word for text in words for word in text.split())]
        broken |= {f"{phase}: {one}" for one in phone.page.evaluate(BROKEN_WORDS, wanted)}
    assert broken == set()
