from datetime import timedelta

from tests.markup import Page


def test_the_privacy_page_follows_the_expiry_periods(client, monkeypatch):
    monkeypatch.setattr("rooms.storage.expiry.ROOM_IDLE", timedelta(days=2))
    monkeypatch.setattr("game.storage.expiry.SHELF_IDLE", timedelta(days=77))
    text = Page(client.get("/privacy/")).text
    assert "chat, is deleted after 48 hours" in text
    assert "options are deleted after 77 days" in text


def test_the_contact_address_is_shown_only_if_there_is_one(client, settings, db):
    assert "Contact" not in Page(client.get("/")).text
    settings.CONTACT_URL = "mailto:hello@example.org"
    assert Page(client.get("/")).find("a", href="mailto:hello@example.org")
    assert "Contact hello@example.org" in Page(client.get("/privacy/")).text
