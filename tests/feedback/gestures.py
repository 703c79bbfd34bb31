"""What players and editors do in these tests."""

from uuid import uuid4

from django.test import Client

from feedback import notes
from feedback.models import Kind, Note
from tests.markup import Page

INBOX = "/admin/feedback/note/"


def offer(client=None, **fields):
    fields = {"word_a": "Soup", "word_b": "Stew", "language": "en"} | fields
    return (client or Client()).post("/offer/", fields, follow=True)


def report(word_list, client=None, **fields):
    address = f"/lists/shared/report/?key={word_list.share_key}"
    return (client or Client()).post(address, {"reason": "spam"} | fields, follow=True)


def thumb_down(pair, reason="too_alike"):
    words = {"word_a": pair.word_a, "word_b": pair.word_b}
    notes.receive(Note(key=uuid4().hex, kind=Kind.THUMBS_DOWN, pair=pair, reason=reason, **words))


def only_item(client, query=""):
    """The fields that the inbox's one item would send."""
    page = Page(client.get(INBOX + query))
    assert len(page.find("input", name="subject")) == 1
    fields = {i["name"]: i.get("value", "") for i in page.find("input") if "name" in i}
    chosen = [option["value"] for option in page.find("option") if "selected" in option]
    return fields | ({"pack": chosen[0]} if chosen else {})


def decide(client, decision, fields=None, **changes):
    fields = (fields or only_item(client)) | changes | {"decision": decision}
    return client.post(INBOX, fields, follow=True)
