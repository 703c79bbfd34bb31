import re

import pytest
from django.test import Client

from game.storage import lists
from game.web import limits
from game.web.browser import COOKIE, Browser
from tests.markup import Page
from wordpacks.models import WordList
from wordpacks.quality.entries import Entry

pytestmark = pytest.mark.django_db

PAGE = "/play/words/"


def saved(client):
    return lists.entries_of(lists.custom_words(Browser(client.cookies[COOKIE].value).id))


def texts(client):
    return [(entry.word_a, entry.word_b or None) for entry in saved(client)]


def offer(response):
    """The value of the Add button, if the page has one."""
    button = re.search(r'name="add" value="(\w+)"', response.text)
    return button and button[1]


def add(client, text, page=PAGE):
    return client.post(page, {"text": text, "add": offer(client.post(page, {"text": text}))})


def numbered(start, stop):
    return "\n".join(f"Cat {n} / Dog {n}" for n in range(start, stop))


def test_looking_and_checking_store_nothing(client):
    assert client.get(PAGE).status_code == 200
    response = client.post(PAGE, {"text": "1. Tea / Coffee / Hot drink\r\n2. Volcano"})
    assert "Add 2 entries" in response.text
    assert "Hint: Hot drink" in response.text
    assert "Classic only" in response.text
    assert "Leave without adding" in response.text
    assert not WordList.objects.exists()


def test_added_words_are_listed_to_this_browser_only(client):
    assert add(client, "Otter / Beaver\r\nVolcano\r\nElk, Moose").status_code == 302
    assert texts(client) == [("Otter", "Beaver"), ("Volcano", None), ("Elk", "Moose")]
    assert "Added 3 entries." in (page := client.get(PAGE).text)
    assert "Otter" in page
    assert "Otter" not in Client().get(PAGE).text


def test_a_list_edited_after_its_preview_is_shown_again_instead_of_added(client):
    old = offer(client.post(PAGE, {"text": "Tea / Coffee"}))
    response = client.post(PAGE, {"text": "Tea / Cocoa", "add": old})
    assert offer(response) not in (None, old)
    assert saved(client) == []


def test_an_unclear_line_is_named_and_can_be_dropped(client):
    text = "\nOtter / Beaver\nOwl / owl"
    response = client.post(PAGE, {"text": text})
    assert (response.status_code, offer(response)) == (422, None)
    assert "Line 3: “Owl” and “owl” are the same word twice." in response.text
    assert f">\n{text}</textarea>" in response.text

    response = client.post(PAGE, {"text": text, "drop": "1"})
    assert offer(response)
    assert "Owl" not in response.text


def test_words_that_are_already_saved_are_not_added_twice(client):
    add(client, "Tea / Coffee")
    response = client.post(PAGE, {"text": "coffee / tea"})
    assert "is already in your words" in response.text
    assert offer(response) is None


def test_a_list_that_would_pass_the_limit_is_refused_whole(client):
    add(client, numbered(0, 499))
    previewed = offer(client.post(PAGE, {"text": "Tea / Coffee"}))
    assert "Take 1 line off this list." in client.post(PAGE, {"text": numbered(499, 501)}).text

    add(client, numbered(499, 500))
    assert client.post(PAGE, {"text": "Tea / Coffee", "add": previewed}).status_code == 422
    assert len(saved(client)) == lists.MAX_ENTRIES


@pytest.mark.parametrize("text", ["", " \n", "Tea\0", "a\n" * 2000, "[[[", "x" * 5000], ids=len)
def test_text_that_is_no_list_gets_a_message(client, text):
    response = client.post(PAGE, {"text": text})
    assert response.status_code == 422
    assert 'role="alert"' in response.text


def test_an_entry_is_fixed_in_its_place_and_keeps_an_unchanged_words_aliases(client):
    add(client, "word_a,word_b,aliases_a\nLorry,Bsu,Truck\nCat,Dog,")
    key = saved(client)[0].key
    assert 'value="Bsu"' in client.post(PAGE, {"fix": key}).text
    client.post(PAGE, {"save": key, "word_a": "Lorry", "word_b": " Bus ", "hint": "Big"})
    fixed = saved(client)[0]
    assert fixed == Entry("Lorry", "Bus", "Big", aliases_a=("Truck",))


@pytest.mark.parametrize(
    ("word_a", "message"), [("", "is missing"), ("dog", "same word twice"), ("Cat", "already")]
)
def test_a_bad_fix_is_refused(client, word_a, message):
    add(client, "Tea / Coffee\nCat / Dog")
    before = saved(client)
    response = client.post(PAGE, {"save": before[0].key, "word_a": word_a, "word_b": "Dog"})
    assert message in response.text
    assert saved(client) == before


def test_one_entry_or_all_can_be_removed_and_a_second_tap_is_harmless(client):
    add(client, "Tea / Coffee\nCat / Dog")
    key = saved(client)[0].key
    for button in ("remove", "remove", "fix", "save"):
        assert client.post(PAGE, {button: key}).status_code == 302
    assert texts(client) == [("Cat", "Dog")]
    client.post(PAGE, {"clear": "1"})
    assert saved(client) == []


def test_words_stay_text(client):
    text = '"</textarea><b>x" / "y"" onfocus=""z"'
    preview = client.post(PAGE, {"text": text}).text
    add(client, text)
    for page in (
        preview,
        client.get(PAGE).text,
        client.post(PAGE, {"fix": saved(client)[0].key}).text,
    ):
        assert "&lt;b&gt;x" in page
        assert "<b>" not in page
        assert '" onfocus' not in page


def test_the_way_back_survives_a_change(client):
    response = add(client, "Tea / Coffee", page=f"{PAGE}?next=/r/ABCD/")
    assert client.post(response.url, {"done": ""}).url == "/r/ABCD/"


@pytest.mark.parametrize("address", ["https://example.com/", "//example.com", "javascript:go()"])
def test_the_way_back_never_leaves_the_site(client, address):
    assert client.post(PAGE, {"done": ""}, query_params={"next": address}).url == "/play/setup/"


def test_changes_are_rate_limited(client, settings):
    settings.RATE_LIMITS = True
    client.get(PAGE)
    browser = Browser(client.cookies[COOKIE].value)
    while limits.WORD_LISTS.spend(browser.id, "elsewhere"):
        pass
    response = client.post(PAGE, {"text": "Otter / Beaver"})
    assert response.status_code == 429
    assert "Otter / Beaver</textarea>" in response.text


def test_done_adds_what_is_in_the_box(client):
    response = client.post(PAGE, {"text": "Otter / Beaver", "done": ""})
    assert response.url == "/play/setup/?chosen=custom_words"
    assert texts(client) == [("Otter", "Beaver")]


def test_done_first_shows_a_doubt_and_then_goes_on(client):
    text = "Otter / Beaver\nbeaver / otter"
    response = client.post(PAGE, {"text": text, "done": ""})
    assert (response.status_code, saved(client)) == (200, [])
    [done] = Page(response).find("button", name="done")
    assert client.post(PAGE, {"text": text, "done": done["value"]}).status_code == 302
    assert texts(client) == [("Otter", "Beaver")]


@pytest.mark.parametrize("button", ["fix", "save", "cancel", "remove", "clear"])
def test_no_button_empties_the_box(client, button):
    add(client, "Tea / Coffee")
    fields = {button: saved(client)[0].key, "word_a": "Tee", "text": "Otter / Beaver"}
    assert "Otter / Beaver" in client.post(PAGE, fields, follow=True).text
