"""No test here may use the database, which shows that no error page does."""

import pytest
from django.core.exceptions import BadRequest, PermissionDenied
from django.shortcuts import render
from django.test import Client

from tests.markup import Page


@pytest.mark.parametrize(
    ("error", "status", "heading"),
    [
        (BadRequest, 400, "That made no sense to us"),
        (PermissionDenied, 403, "No peeking"),
        (RuntimeError, 500, "This one’s on us"),
    ],
)
def test_a_failing_view_gets_a_designed_page(monkeypatch, error, status, heading):
    def fail(*args):
        raise error("a private detail")

    monkeypatch.setattr("game.views.help.render", fail)
    response = Client(raise_request_exception=False).get("/rules/")
    assert response.status_code == status
    assert heading in Page(response).text
    assert "a private detail" not in response.text


@pytest.mark.parametrize("path", ["/nowhere/", "/%00", "/%ff/", "/<script>/", "/%2Fexample.org/"])
def test_an_unknown_address_gets_a_designed_page(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "This page is an imposter" in Page(response).text
    assert "<script>" not in response.text


def test_an_unknown_host_gets_a_designed_page_that_does_not_repeat_it(client, settings):
    settings.ALLOWED_HOSTS = ["imposter.example"]
    response = client.get("/rules/", headers={"Host": "other.example"})
    assert response.status_code == 400
    assert "That made no sense to us" in response.text
    assert "other.example" not in response.text


def test_a_browser_with_cookies_off_is_told_so():
    response = Client(enforce_csrf_checks=True).post("/play/start/")
    assert response.status_code == 403
    assert "Cookies are turned off" in response.text


@pytest.mark.parametrize(
    ("referrer", "way_back"),
    [
        ("http://testserver/play/setup/", "/play/setup/"),
        ("http://testserver//example.org/", "/example.org/"),
        ("https://example.org/play/", "/"),
        ("http://[", "/"),
    ],
)
def test_a_stale_form_leads_back_to_its_page_on_this_site(referrer, way_back):
    client = Client(enforce_csrf_checks=True, headers={"Referer": referrer})
    client.cookies["csrftoken"] = "a" * 32
    page = Page(client.post("/play/start/"))
    assert "That page had gone stale" in page.text
    assert page.find("a", **{"class": "button primary"})[0]["href"] == way_back


def test_the_rate_limit_page_gives_the_reason(rf):
    response = render(rf.get("/r/new/"), "errors/429.html", {"message": "Too many <rooms>."})
    assert "Too many <rooms>." in Page(response).text
