"""Play goes on in the language of the page from which it was begun."""

import pytest

from tests.config.site.test_languages import SPANISH, UNPREFIXED, language_of
from tests.markup import Page

pytestmark = pytest.mark.django_db

YEAR = 365 * 24 * 3600


def coming_from(path):
    return {"Referer": f"http://testserver{path}"}


def ways_into_play(response):
    page = Page(response)
    links = [a.get("href", "") for a in page.find("a")]
    forms = [form.get("action", "") for form in page.find("form")]
    return {one for one in links + forms if one.startswith(("/play/", "/r/", "/lists/", "/offer/"))}


@pytest.mark.parametrize("page", ["/es/", "/es/words/", "/es/words/food/", "/es/daily/"])
def test_every_way_into_play_keeps_the_pages_language(client, packs, page):
    ways = ways_into_play(client.get(page))
    assert len(ways) > 1
    for address in ways:
        client.cookies.clear()
        assert language_of(client.get(address, headers=coming_from(page), follow=True)) == "es"


def test_the_language_lasts_through_play_and_the_visitors_own_choice_stays(client):
    client.get("/language/fr/")
    client.get(UNPREFIXED, headers=coming_from("/es/"))
    assert language_of(client.get("/r/new/", headers=coming_from(UNPREFIXED))) == "es"
    assert language_of(client.get("/lists/")) == "es"
    assert client.get("/").url == "/fr/"


@pytest.mark.parametrize(
    ("address", "page"), [("/language/en/", UNPREFIXED), (UNPREFIXED, "/"), ("/r/new/", "/rules/")]
)
def test_the_switcher_or_a_start_in_ones_own_language_ends_it(client, address, page):
    client.get(UNPREFIXED, headers=coming_from("/es/"))
    client.get(address, headers=coming_from(page))
    assert language_of(client.get(UNPREFIXED)) == "en"


@pytest.mark.parametrize(
    ("address", "referrer"),
    [
        (UNPREFIXED, "https://example.org/de/"),
        (UNPREFIXED, "http://testserver/de/nope/"),
        (UNPREFIXED, "http://testserver/r/ABCDEF/"),
        ("/offline/bundle/", "http://testserver/de/"),
    ],
)
def test_no_other_referrer_changes_the_language(client, address, referrer):
    client.get(address, headers={**SPANISH, "Referer": referrer})
    assert language_of(client.get(UNPREFIXED, headers=SPANISH)) == "es"
    assert "playing_in" not in client.cookies


@pytest.mark.parametrize("path", ["/de/", UNPREFIXED, "/daily/"])
def test_a_choice_of_language_is_renewed_by_use(client, path):
    client.get("/language/de/")
    cookie = client.get(path).cookies["django_language"]
    assert (cookie.value, cookie["max-age"]) == ("de", YEAR)
