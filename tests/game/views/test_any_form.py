"""Arbitrary input to every form that players can reach: no 500, and no change on a refusal."""

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from game.engine.refusals import Reason
from game.models import PhoneGame
from game.web.parsing import GAME_COMMANDS
from rooms.engine.refusals import RoomReason
from rooms.live.commands import ROOM_COMMANDS
from rooms.models import Room
from rooms.screens.sentences import SENTENCES
from tests.game.phone import DEFAULTS
from tests.markup import Page

NASTY = [
    "",
    "0",
    "1",
    "2",
    "-1",
    "1e9",
    "²",
    "9" * 5000,
    "\x00",
    "%(x)s",
    "on",
    "true",
    "<b>",
    "😀",
]
NAMES = [
    *DEFAULTS,
    *[
        "id",
        "step",
        "player",
        "name",
        "name_1",
        "text",
        "target",
        "on",
        "up",
        "pin",
        "purpose",
        "preset",
        "word_a",
        "word_b",
    ],
    *[
        "pack",
        "packs",
        "difficulties",
        "match_length",
        "vote_limit",
        "turn_seconds",
        "claim",
        "emoji",
        "code",
    ],
    *["language", "revision", "screen", "next", "q"],
]
fields = st.dictionaries(st.sampled_from(NAMES), st.sampled_from(NASTY) | st.text(), max_size=4)
commands = st.sampled_from(sorted({*GAME_COMMANDS, *ROOM_COMMANDS, "configure", "join", ""}))
quick = settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])


def stored():
    return [list(model.objects.values_list("state")) for model in (PhoneGame, Room)]


@pytest.mark.parametrize(
    "page",
    [
        *[
            "/play/start/",
            "/play/setup/",
            "/r/new/",
            "/r/",
            "{game}",
            "{game}card/",
            "{game}players/",
        ],
        *["{game}setup/", "{room}", "{room}claim/", "{room}card/", "{room}poll/", "{room}setup/"],
        "{room}players/",
    ],
)
def test_no_form_ends_in_a_server_error_or_changes_anything_when_refused(phone, page):
    phone.quick_play()
    room = phone.client.post("/r/new/", {"name": "Ada"}).url
    path = page.format(game=phone.path, room=room)
    client = Client() if page in {"{room}", "{room}claim/"} else phone.client
    sound = DEFAULTS | {"secret_ballots": "False", "step": phone.game.step, "name": "Ben"}

    @quick
    @given(commands, fields, fields)
    @example("rename", dict.fromkeys(NAMES[len(DEFAULTS) :], "a\x00b"), {})
    @example("rename", {}, dict.fromkeys(NAMES, "a\x00b"))
    def send(command, posted, query):
        with transaction.atomic():
            before = stored()
            assert client.get(path, query).status_code < 500
            data = sound | {"command": command} | posted
            response = client.post(path, data, query_params=query, follow=True)
            assert response.status_code < 500
            if response.status_code >= 400 or Page(response).find("p", role="alert"):
                assert stored() == before
            transaction.set_rollback(True)

    send()


def test_every_reason_for_refusing_has_a_sentence():
    assert set(SENTENCES) == {*Reason, *RoomReason}
