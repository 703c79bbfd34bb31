"""Seeded nonsense, with enough sense mixed in to reach every rule in every phase."""

import dataclasses
import json
from collections import Counter
from random import Random

from harness.players import Party
from rooms.live.commands import ROOM_COMMANDS
from tests.services.records import caught_up

PHASES = ("lobby", "dealing", "clues", "discussion", "voting", "last_chance", "result", "verdict")
NONSENSE = (
    *(None, True, -1, 0, 1.5, 2**63, 10**400, float("nan"), float("inf"), [], [1], {}, {"a": {}}),
    *("", " ", "\x00", "\ud800", "\u202e", "%s{0}{{ 7 }}", "<b>", "' OR 1=1", "🦊" * 99, "1e9"),
)
SENSE = {
    "table": [1, 2],
    "at_once": [True, False],
    **dict.fromkeys(("player", "target", "claim", "face"), (1, 2, 3, 4, "2")),
    **dict.fromkeys(("on", "up", "approve", "is_right"), (True, False, "true")),
    **dict.fromkeys(("name", "text", "word_a", "word_b"), ("Toast", "a\x00b", "李", "%(name)s")),
    "ground": ("vague", "none"),
    "doubted": ("Toast", ""),
    # A seated computer would change the room by itself, between two frames.
    "count": (0, -1, 10),
    "skill": ("easy", "sharp"),
    "emoji": ("👍",),
    "reason": ("too_alike", "offensive", None),
    "mode": ("undercover", "classic"),
    "clues": ("", "typed", "drawn"),
    "twist": ("", "jester"),
    "points": ("0,0 500,1000", "7,7"),
    **dict.fromkeys(("deal", "place"), (0, 1)),
}


def any_frame(rng, name, step):
    frame = {"command": name}
    for field in dataclasses.fields(ROOM_COMMANDS[name]):
        sense = {"id": [f"{rng.random():.9f}"[2:]], "step": [step], **SENSE}[field.name]
        frame[field.name] = rng.choice(NONSENSE if rng.random() < 0.25 else sense)
    if rng.random() < 0.1:
        frame[rng.choice([*frame, "type", "self"])] = rng.choice(NONSENSE)
    if name == "remove_player":
        # Being removed is the one proper way for somebody else to be disconnected.
        frame["player"] = rng.choice([one for one in NONSENSE if one is not True])
    text = json.dumps(frame)
    return text[: rng.randrange(1, len(text))] if rng.random() < 0.05 else text


def reply_to(player, text):
    seen = len(player.frames)
    player.socket.send(text)
    return player.wait(lambda: [one for one in player.frames[seen:] if one["type"] == "reply"])[0]


def test_no_frame_crashes_disconnects_anybody_or_changes_a_room_that_refuses_it(site):
    rng, reasons, errors = Random(0), Counter(), site.log.count("ERROR")
    options = dict.fromkeys(("chat", "family_filter", "predictions"), "on") | {"clues": "typed"}
    for phase in PHASES:
        with Party(site.url, discussion_minutes=5, loser_adds_pair="on", **options) as party:
            party.play_to(phase)
            for name in rng.sample(sorted(ROOM_COMMANDS) * 2, 2 * len(ROOM_COMMANDS)):
                sender = rng.choice([party.host, *party])
                before, text = sender.revision, any_frame(rng, name, sender.step)
                reason = reply_to(sender, text)["reason"]
                assert reason is None or sender.revision == before, text
                reasons[reason] += 1
                party.agree()
            caught_up(site, party)
            assert [player.close_code for player in party] == [None] * 4
    assert site.log.count("ERROR") == errors
    assert "unavailable" not in reasons
    assert min(reasons[reason] for reason in (None, "malformed", "host_only", "wrong_phase")) > 20
