"""When the database fails, a form comes back with all that was sent, and can be sent again."""

import html
import re

import pytest
from django.db import DatabaseError, InternalError, OperationalError, connection

from feedback.models import Note
from game.models import PhoneGame
from tests.game.lists.owners import Owner
from tests.game.phone import DEFAULTS, make_pack
from tests.markup import Page
from wordpacks.models import WordList

WORDS = '\nOtter / Beaver\r\n"</textarea>" / Mink'


@pytest.fixture
def owner(db):
    make_pack("food", "Pancake/Waffle")
    return Owner()


def post_with_full_disk(client, address, fields, error=OperationalError):
    def fail(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE")):
            raise error("database or disk is full")
        return execute(sql, *rest)

    with connection.execute_wrapper(fail):
        return client.post(address, fields)


def form_in(response):
    page = Page(response)
    fields = {one["name"]: one["value"] for one in page.find("input", type="hidden")}
    boxes = re.findall(r'<textarea[^>]* name="(\w+)"[^>]*>\n([^<]*)<', response.text)
    shown = {name: html.unescape(text) for name, text in boxes}
    return page.find("form", method="post")[0]["action"], fields | shown, set(shown)


@pytest.mark.parametrize("error", [OperationalError, InternalError, DatabaseError])
@pytest.mark.parametrize(
    ("address", "fields", "typed", "model"),
    [
        ("/lists/new/?next=/r/A/", {"name": "B", "words": WORDS}, {"name", "words"}, WordList),
        ("/offer/", {"word_a": "A", "word_b": "B", "language": "en"}, {"word_a", "word_b"}, Note),
        ("report", {"reason": "spam", "comment": "Adverts"}, {"comment"}, Note),
        ("/play/setup/", {**DEFAULTS, "name_1": "Zoë"}, set(), PhoneGame),
    ],
)
def test_a_form_is_kept_and_can_be_sent_again(owner, address, fields, typed, model, error):
    if address == "report":
        address = f"/lists/shared/report/?key={owner.make().share_key}"
    response = post_with_full_disk(owner.client, address, fields, error)
    assert (response.status_code, "no-store" in response["Cache-Control"]) == (503, True)
    assert not model.objects.exists()
    action, kept, shown = form_in(response)
    assert kept.pop("csrfmiddlewaretoken")
    assert (action, kept, shown) == (address, {k: str(v) for k, v in fields.items()}, typed)
    assert owner.client.post(action, kept).status_code == 302
    assert model.objects.count() == 1


@pytest.mark.parametrize("secret", ["pin", "pin_again", "password", "new_password1"])
def test_a_secret_is_never_sent_back(owner, secret):
    response = post_with_full_disk(owner.client, "/lists/new/", {"words": "Tea", secret: "hush7"})
    assert (response.status_code, "hush7" in response.text) == (503, False)


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("/lists/new/", "name"),
        ("/offer/", "word_a"),
        ("/offer/", "hint"),
        ("/admin/wordpacks/pack/add/", "name"),
        ("/admin/wordpacks/pack/add/", "slug"),
        ("/admin/wordpacks/pair/add/", "word_a"),
    ],
)
def test_an_over_long_text_is_refused_without_a_false_count(admin_client, address, name):
    text = Page(admin_client.post(address, {name: "x" * 9000})).text
    assert "can have at most" in text
    assert "1000" not in text
