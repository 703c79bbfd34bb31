"""A list's two links, its downloads, and how long it lasts."""

from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone
from openpyxl import load_workbook

from game.storage import expiry, lists
from game.web.browser import COOKIE
from tests.game.lists.owners import entries, lines, use_link
from tests.markup import Page
from wordpacks.files.reading import read_file
from wordpacks.models import WordList
from wordpacks.quality.entries import Entry


def keyed_pages(owner, word_list):
    share = owner.link(word_list)
    return [share, share.replace("shared/", "shared/print/"), owner.link(word_list, "private")]


def test_a_link_stays_out_of_paths_caches_referrers_and_search_engines(owner, other):
    word_list = owner.make()
    for address in keyed_pages(owner, word_list):
        response = other.client.get(address)
        assert response.status_code == 200
        assert word_list.share_key not in response.request["PATH_INFO"]
        assert word_list.edit_key not in response.request["PATH_INFO"]
        assert response["Referrer-Policy"] == "strict-origin"
        assert "no-store" in response["Cache-Control"]
        assert Page(response).find("meta", name="robots", content="noindex")
        assert (word_list.edit_key in response.text) == ("private" in address)


@pytest.mark.parametrize("page", ["shared", "shared/print", "private"])
def test_a_wrong_key_opens_nothing(owner, other, page):
    word_list = owner.make()
    other_key = word_list.share_key if page == "private" else word_list.edit_key
    for key in ("", "\0", word_list.pk.hex, other_key):
        response = other.client.get(f"/lists/{page}/", {"key": key})
        assert (response.status_code, "Otter" in response.text) == (404, False)


def test_a_copy_is_the_copiers_own(owner, other):
    word_list = owner.make()
    copy = WordList.objects.get(pk=use_link(other.client, word_list, "copy").url.split("/")[2])
    other.edit(copy).save(words="Otter / Mink")
    assert (copy.name, lines(word_list)) == ("Copy of Rivers", ["Otter / Beaver"])


def test_playing_a_shared_list_gives_no_right_to_edit_it(owner, other):
    word_list = owner.make()
    use_link(other.client, word_list, "play")
    assert "Rivers" in other.client.get("/lists/").text
    assert other.client.get(f"/lists/{word_list.pk}/").status_code == 404
    use_link(other.client, word_list, "remove")
    assert "Rivers" not in other.client.get("/lists/").text


def test_a_browser_remembers_only_the_latest_shared_lists(owner):
    for number in range(lists.MAX_SHARED_KEPT + 1):
        lists.grant_playing(owner.browser, WordList.objects.create(name=f"{number:02}"))
    kept = [word_list.name for word_list in lists.playable_by(owner.browser)]
    assert (kept[0], len(kept)) == ("01", lists.MAX_SHARED_KEPT)


def test_renewing_the_share_link_shuts_out_those_who_used_it(owner, other):
    word_list = owner.make()
    old = owner.link(word_list)
    use_link(other.client, word_list, "play")
    owner.act(word_list, "renew-share-link")
    assert other.client.get(old).status_code == 404
    assert "Rivers" not in other.client.get("/lists/").text
    assert other.set_up(lists=word_list.pk).status_code == 422
    assert other.client.get(owner.link(word_list)).status_code == 200


def test_renewing_the_private_link_shuts_out_other_editors(owner, other):
    word_list = owner.make()
    old = owner.link(word_list, "private")
    other.open(old).save()
    assert other.link(word_list) == owner.link(word_list)
    owner.act(word_list, "renew-private-link")
    for address in (old, f"/lists/{word_list.pk}/", f"/lists/{word_list.pk}/edit/"):
        assert other.client.get(address).status_code == 404
    other.open(owner.link(word_list, "private")).save()


def test_only_a_superuser_takes_a_list_down_and_its_links_then_say_so(owner, admin_client):
    word_list = owner.make()
    pages = [*keyed_pages(owner, word_list), f"/lists/{word_list.pk}/"]
    assert use_link(owner.client, word_list, "take-down").status_code == 403
    use_link(admin_client, word_list, "take-down")
    for response in [*map(owner.client.get, pages), use_link(owner.client, word_list, "copy")]:
        assert (response.status_code, "Otter" in response.text) == (410, False)
        assert "This list was taken down" in response.text
    owner.act(word_list, "delete")
    assert not WordList.objects.exists()


@pytest.mark.parametrize(("words", "cards"), [("Otter / Beaver", 5), ("Otter", 4)])
def test_its_cards_are_printed_in_a_mode_that_suits_it(owner, other, words, cards):
    word_list = owner.make(words)
    response = other.client.get("/lists/shared/print/", {"key": word_list.share_key})
    assert response.text.count("Otter") + response.text.count("Beaver") == cards
    assert Page(response).find("input", name="key", value=word_list.share_key)


@pytest.mark.parametrize("extension", ["xlsx", "csv", "txt"])
def test_a_download_reads_back_the_same_and_holds_no_formula(owner, extension):
    stored = [Entry("=1+1", "007", "@home", ("+two",)), Entry("Crème brûlée", hint='"Hot", too')]
    word_list = lists.create(owner.browser, '=Année "5"', stored)
    response = owner.client.get(f"/lists/{word_list.pk}/download/{extension}/")
    assert response["Content-Disposition"].endswith(f"ann%C3%A9e-5.{extension}")
    reading = read_file(response.content, f"list.{extension}")
    assert not reading.errors
    assert [(e.words, e.hint) for e in reading.entries] == [(e.words, e.hint) for e in stored]
    if extension == "xlsx":
        cells = [cell for row in load_workbook(BytesIO(response.content)).active for cell in row]
        assert {cell.data_type for cell in cells if cell.value} == {"s"}
    if extension == "csv":
        assert "'=1+1," in response.text
        assert reading.entries[0].aliases_a == ("+two",)


def test_names_and_words_stay_text(owner):
    nasty = '"></textarea><b>x'
    word_list = lists.create(owner.browser, nasty, [Entry(nasty, f"{nasty}y", nasty)])
    own = ["/lists/", "/play/setup/", f"/lists/{word_list.pk}/", f"/lists/{word_list.pk}/edit/"]
    for address in own + keyed_pages(owner, word_list):
        page = owner.client.get(address).text
        assert "&lt;b&gt;x" in page
        assert "<b>x" not in page


def test_a_list_and_its_cookie_last_two_years_from_the_last_game(owner):
    played, idle, young = (owner.make(name=name) for name in ("Played", "Idle", "Young"))
    WordList.objects.update(used_at=timezone.now() - timedelta(days=732))
    WordList.objects.filter(pk=young.pk).update(used_at=timezone.now() - timedelta(days=730))
    response = owner.set_up(lists=played.pk)
    assert response.cookies[COOKIE]["max-age"] >= 2 * 365 * 24 * 3600
    expiry.delete_expired()
    assert set(WordList.objects.all()) == {played, young}
    assert entries(played)
    assert owner.client.get(idle.get_absolute_url()).status_code == 404


def test_a_share_link_leads_on_in_the_visitors_language(owner, other):
    word_list = owner.make()
    headers = {"Accept-Language": "es", "Referer": "http://testserver/"}
    for fields in ({}, {"room": "1"}):
        address = f"/lists/shared/play/?key={word_list.share_key}"
        page = other.client.post(address, fields, headers=headers, follow=True)
        assert page["Content-Language"] == "es"


def test_a_lists_owner_is_asked_to_keep_its_private_link(owner):
    page = owner.client.get(f"/lists/{owner.make().pk}/")
    assert "Keep this list’s private link somewhere safe" in page.text
