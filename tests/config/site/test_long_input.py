"""Every field of every form that links lead to, so that a new one is covered unasked."""

import dataclasses
import json
import re
from io import BytesIO
from urllib.parse import urljoin, urlsplit

import pytest
from django.db import transaction
from django.test import Client
from django.urls import is_valid_path
from openpyxl import Workbook

from config.site.long_input import LIST_FIELDS
from rooms.live.commands import ROOM_COMMANDS
from tests.game.phone import Phone, make_pack
from tests.markup import Page
from tests.rooms.views.phones import open_room
from tests.text_work import TextWork, awkward
from wordpacks.files.reading import read_file
from wordpacks.text import MAX_RAW_LENGTH

SHORT, LONGEST_READ, OVER_LONG = 1000, 4000, 32_000


@pytest.fixture
def phone(db):
    make_pack("food", "Pancake/Waffle")
    return Phone()


@pytest.fixture
def check(monkeypatch, settings, phone):
    """`send(text)` must cost in proportion to the text, and nothing more beyond the door."""
    # A request over the rate limit is refused unread, which would make its cost a matter of timing.
    settings.RATE_LIMITS = False
    work = TextWork(monkeypatch)

    def check(send, what, *, is_list=False):
        def send_and_undo(length):
            with transaction.atomic():
                send(awkward(length))
                transaction.set_rollback(True)

        longest = work.of(send_and_undo, LONGEST_READ)
        if longest < LONGEST_READ:
            return  # Nothing read this text, so other lengths would show nothing.
        short, over = work.of(send_and_undo, SHORT), work.of(send_and_undo, OVER_LONG)
        assert longest <= 5 * short, what
        assert over <= longest * (10 if is_list else 2), what

    return check


def forms_reached(client, *starts, within="/"):
    """Each form on one page of each view, as its method, its address and its fields."""
    queue, seen = list(starts), set()
    for address in queue:
        match = is_valid_path(urlsplit(address).path)
        if not match or match.route in seen or not address.startswith(within):
            continue
        seen.add(match.route)
        response = client.get(address)
        if response.streaming or "html" not in response["Content-Type"]:
            continue
        forms = []
        for tag, attributes in Page(response).elements:
            if tag == "a" and "language" not in attributes.get("href", "language"):
                queue.append(urljoin(address, attributes["href"]))
            elif tag == "form":
                action = urljoin(address, attributes.get("action", ""))
                forms.append((attributes.get("method", "get").lower(), action, {}))
            elif tag in {"input", "textarea", "select"} and forms and "name" in attributes:
                forms[-1][2].setdefault(attributes["name"], attributes.get("value") or "")
        yield from (form for form in forms if "logout" not in form[1])


def check_forms(check, client, *starts, within="/"):
    """Return the names of the fields that were tried."""
    tried = set()
    for method, action, fields in list(forms_reached(client, *starts, within=within)):
        for name in fields.keys() - {"csrfmiddlewaretoken"}:
            field = (action, fields.get("command"), re.sub(r"\d+", "", name))
            if field in tried:
                continue
            tried.add(field)

            def send(text, method=method, action=action, fields=fields, name=name):
                assert getattr(client, method)(action, fields | {name: text}).status_code < 500

            check(send, field, is_list=name in LIST_FIELDS)
    return {name for *_, name in tried}


def test_work_is_linear_in_every_field_on_one_phone_and_the_public_pages(check, phone):
    phone.quick_play()
    phone.to_vote()
    phone.do("accuse", target=min(phone.deal.imposters))
    starts = "/", "/play/words/", phone.path, f"{phone.path}players/"
    assert {"name", "words", "q", "code"} <= check_forms(check, phone.client, *starts)


def test_work_is_linear_in_every_field_of_a_room_and_its_commands(check):
    host, *_ = open_room()
    host.set_up(chat="on", family_filter="on")
    assert "name" in check_forms(check, Client(), f"/r/{host.code}/", within=f"/r/{host.code}/")
    for command, kind in ROOM_COMMANDS.items():
        for name in {field.name for field in dataclasses.fields(kind) if field.type is str}:

            def send(text, command=command, name=name):
                host.ask(command, player=host.id, **{name: text})

            check(send, (command, name))


def test_work_is_linear_in_every_field_of_the_admin(check, admin_client):
    tried = check_forms(check, admin_client, "/admin/", within="/admin/")
    assert {"word_a", "aliases_a", "description", "text", "q", "username"} <= tried


def test_work_is_linear_in_an_address(check, client):
    for address in ("/r/{}/", "/words/{}/", "/r/?code={}", "/play/setup/?pack={}", "/?next={}"):
        check(lambda text, address=address: client.get(address.format(text)), address)


def workbook(text):
    book, file = Workbook(), BytesIO()
    book.active.append(["word_a", "word_b", "pack"])
    book.active.append([text, "Waffle", text])
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "write",
    [
        workbook,
        lambda text: f"Pancake,Waffle\n{text},Toast\n".encode(),
        lambda text: f"word_a,{text}\nPancake,Waffle\n".encode(),
        lambda text: json.dumps({text: [[text, "Waffle"], {text: text}]}).encode(),
    ],
)
def test_work_is_linear_in_the_cells_of_a_file(check, write):
    check(lambda text: read_file(write(text[:-20])), "a file", is_list=True)


@pytest.mark.parametrize("run", ["\u0301\u0316", "🇩🇪", " "])
def test_an_over_long_name_is_refused_with_the_limit_of_names(phone, run):
    refusal = phone.client.post("/r/new/", {"name": "a" + run * 20_000})
    assert (refusal.status_code, "20 characters" in Page(refusal).text) == (422, True)


def test_an_over_long_address_is_refused_with_its_limit(client):
    refusal = client.get("/r/" + "A" * MAX_RAW_LENGTH)
    assert (refusal.status_code, f"{MAX_RAW_LENGTH} characters" in refusal.text) == (414, True)
