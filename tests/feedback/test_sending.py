from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from feedback import notes
from feedback.models import Note
from game.web import limits
from tests.feedback.gestures import offer, report, thumb_down
from tests.markup import Page

pytestmark = pytest.mark.django_db


def test_an_offer_is_thanked_and_counts_once_however_it_is_sent_again(client):
    assert "“Soup / Stew” is with the editors" in Page(offer(client, word_a=" Soup ")).text
    offer(client, word_a="stew", word_b="SOUP", hint="In a bowl")
    assert list(Note.objects.values_list("word_a", "hint")) == [("stew", "In a bowl")]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"word_b": "SOUP!"}, "the same word twice"),
        ({"word_b": "\u200b"}, "required"),
        ({"word_b": "x" * 41}, "at most 40 characters"),
        ({"hint": "Thin stew"}, "gives away “Stew”"),
        ({"language": "xx"}, "Select a valid choice"),
        ({"word_a": "burger", "word_b": "pizza"}, "already in the pack “Food”"),
    ],
)
def test_an_offer_that_cannot_be_used_comes_back_with_the_reason(food, fields, message):
    response = offer(**fields)
    assert response.status_code == 422
    assert message in Page(response).text
    assert Page(response).find("input", name="word_a")[0]["value"] == fields.get("word_a", "Soup")
    assert not Note.objects.exists()


def test_a_report_needs_the_share_link_and_a_reason(word_list):
    assert "Report this list" in Page(Client().get(word_list.get_absolute_url())).text
    refused = report(word_list, reason="", comment="Keep this")
    assert "Choose a reason." in refused.text
    assert "Keep this" in refused.text
    assert Client().post("/lists/shared/report/?key=old", {"reason": "spam"}).status_code == 404
    assert not Note.objects.exists()
    assert "Your report has been sent" in report(word_list).text


def test_offers_and_reports_share_a_rate_limit_that_keeps_the_text(client, word_list, settings):
    settings.RATE_LIMITS = True
    limits.counters.cache_clear()
    assert {offer(client, word_a=f"Dish {n}").status_code for n in range(20)} == {200}
    refused = report(word_list, client, comment="Keep this")
    assert refused.status_code == 429
    assert "Keep this" in refused.text
    assert offer(word_a="Broth").status_code == 200


def test_a_full_inbox_says_so_and_still_takes_other_kinds(word_list, monkeypatch):
    monkeypatch.setattr(notes, "MAX_WAITING_OF_A_KIND", 1)
    offer()
    assert "inbox is full" in offer(word_a="Broth").text
    report(word_list)
    assert Note.objects.count() == 2


def test_one_subject_cannot_fill_the_inbox(pizza, monkeypatch):
    monkeypatch.setattr(notes, "MAX_WAITING_ON_A_SUBJECT", 2)
    for _ in range(3):
        thumb_down(pizza)
    assert Note.objects.count() == 2


def test_notes_go_when_they_are_old():
    offer()
    Note.objects.update(sent_at=timezone.now() - timedelta(days=181))
    offer(word_a="Broth")
    notes.delete_expired()
    assert list(map(str, Note.objects.all())) == ["Broth / Stew"]
