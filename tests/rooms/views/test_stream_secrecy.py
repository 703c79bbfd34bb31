"""No typed text that gives a streamed room's code away reaches its watch link."""

import html
import json
from dataclasses import dataclass
from typing import NamedTuple

import pytest

from game.engine.rounds import Side
from harness.players import Party, Player
from rooms.engine.rules.filtering import HIDDEN
from rooms.screens import snapshots
from rooms.screens.masking import gives_away, without_code
from rooms.storage import codes
from tests.game.lists.owners import Owner, use_link
from tests.rooms.views.phones import Phone, open_room

CODE = "PKKCCN"
ACCEPTED = [
    "PKKCCN", "pkk ccn", "p-k.k_c/c&n", "Join at x.io/r/pkkccn/", "the code is PkkCcn!",
    "ＰＫＫＣＣＮ", "ⓟⓚⓚⓒⓒⓝ", "𝐏𝐊𝐊𝐂𝐂𝐍", "%50K%4bC%43N", "P\u200dK😀K🅰C\u2063C\u0488N",
]  # fmt: skip
READABLE = [
    "РККССN", "рккссn", "ΡΚΚCCΝ", "ṔḰḰÇÇÑ", "ᴘᴋᴋᴄᴄɴ", "🇵 🇰 🇰 🇨 🇨 🇳", "🅿🅺🅺🅲🅲🅽", "p1k2k3c4c5n",
    "xxPKKCCNxx", "my code: p k k c c n", "PKK", "then ccn",
]  # fmt: skip


@pytest.mark.parametrize("text", ACCEPTED)
def test_whatever_the_code_box_accepts_gives_the_code_away(text):
    assert codes.find_code(text) == CODE
    assert gives_away(text, CODE)


@pytest.mark.parametrize("text", READABLE)
def test_so_does_what_a_viewer_could_read_and_type(text):
    assert gives_away(text, CODE)


@pytest.mark.parametrize("text", ["", "Pancake", "PK", "CDFHJK", "Zoë", "Привет", "McCnee", "👍"])
def test_other_text_does_not(text):
    assert not gives_away(text, CODE)


def test_masking_reaches_any_field_and_copies_nothing_needlessly():
    class Row(NamedTuple):
        name: str
        side: Side = Side.ALONE

    @dataclass(frozen=True)
    class Shown:
        rows: object

    def shown(text):
        return Shown([(Row(text), Row("Ann")), {text: frozenset({text, 3})}, None])

    assert without_code(shown("pkk ccn"), CODE) == shown(HIDDEN)
    clean = shown("Bo")
    assert without_code(clean, CODE) is clean


@pytest.fixture
def phones(pack, monkeypatch):
    monkeypatch.setattr(codes, "new_code", lambda: CODE)
    return open_room(4)


def watched(host):
    """All that a viewer is sent, as a big screen and on a phone."""
    path, viewer = host.visit("screen/").url, Phone()
    return html.unescape(viewer.get(path).text + viewer.get(f"{path}?play").text)


def assert_hidden(host, typed):
    """Players see what was typed, and viewers do not."""
    assert typed in host.visit("poll/").json()[0]["board"]
    sent = watched(host)
    assert HIDDEN in sent
    assert CODE not in codes.read_code(sent)


def test_what_was_typed_before_streaming_began_is_hidden(phones):
    host, guest, *_others = phones
    word_list = Owner().make(name="pkk.ccn")
    use_link(host, word_list, "play")
    guest.do("rename", player=guest.id, name="Pkk Ccn")
    host.do("set_chat", on=True)
    guest.do("say", text="Hello").do("react", emoji="👍").do("say", text="PKK CCN")
    host.set_up(venue="stream", chat="on", lists=word_list.pk)
    assert_hidden(host, "pkk.ccn")
    assert_hidden(host, "Pkk Ccn")
    assert "Hello" in watched(host)
    # A big screen that was opened by the code is still connected as the stream begins.
    assert CODE not in codes.read_code(json.dumps(host.visit("poll/", screen="").json()))
    host.do("start_round").do("remove_player", player=guest.id)
    assert_hidden(host, "Pkk Ccn")


def test_a_clue_a_guess_and_a_lists_words_are_hidden(phones):
    host = phones[0]
    word_list = Owner().make("Otter pkkccn / Beaver pkkccn")
    use_link(host, word_list, "play")
    host.set_up(venue="stream", clues="typed", last_chance="on", lists=word_list.pk)
    host.do("start_round").do("start_clues")
    by_id = {phone.id: phone for phone in phones}
    by_id[host.saved.room.game.phase.speaker].do("give_clue", text="PK-KC-CN")
    assert_hidden(host, "PK-KC-CN")
    [imposter] = host.saved.room.game.phase.round.deal.imposters
    host.do("open_vote")
    for player, phone in by_id.items():
        phone.do("cast_ballot", target=imposter if player != imposter else imposter % 4 + 1)
    by_id[imposter].do("guess_word", text="p k k c c n")
    for typed in ("p k k c c n", "Otter pkkccn", "Beaver pkkccn", "PK-KC-CN"):
        assert_hidden(host, typed)


def test_a_room_that_is_not_streamed_masks_nothing(phones, monkeypatch):
    monkeypatch.delattr(snapshots, "without_code")
    host = phones[0].do("rename", player=1, name="Pkk Ccn")
    assert "Pkk Ccn" in host.visit("poll/", screen="").json()[0]["board"]


def test_a_watch_links_socket_is_masked_too(site):
    with Party(site.url, size=1) as party, Player(site.url) as viewer:
        party.host.set_up(venue="stream")
        path = party.host.get(f"/r/{party.code}/screen/").headers["location"]
        viewer.code = path.removeprefix("/r/").rstrip("/")
        viewer.connect()
        party.host.do("set_family_filter", on=False)
        party.host.do("rename", player=1, name=" ".join(party.code.lower()))
        viewer.wait(lambda: HIDDEN in viewer.snapshot["board"])
        assert party.code not in codes.read_code(str(viewer.frames))
