import re

import pytest
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.wordpacks.admin.gestures import (
    PACK_CHANGES,
    PACKS,
    PAIR_CHANGES,
    PAIRS,
    act,
    fields_of,
    make_pack,
    numbered,
    play,
)
from wordpacks.models import Pack, Pair
from wordpacks.quality.pairs import find_pair_errors


def pages(pair):
    pack = pair.pack
    return [
        *(f"{PACKS}{rest}" for rest in ("", "add/", "import/", "paste/", "export/")),
        *(f"{PACKS}{pack.pk}/{rest}/" for rest in ("change", "grid", "history", "delete")),
        *(f"{PAIRS}{rest}" for rest in ("", "add/", "attention/", "?_facets=True")),
        *(f"{PAIRS}{pair.pk}/{rest}/" for rest in ("change", "history", "delete")),
        f"{PAIRS}{pair.pk}/history/{pair.history.get().pk}/",
        PACK_CHANGES,
        PAIR_CHANGES,
    ]


def test_every_page_opens_for_an_editor_without_inline_code_or_live_markup(staff):
    pair = make_pack("Marks", ["<b>x/<b>y"], icon="<b>").pairs.get()
    play(pair, 5, thumbs_down=2)
    for url in ["/admin/", *pages(pair)]:
        response = staff.get(url)
        assert response.status_code == 200, url
        assert not re.search(r"<style|\sstyle=|<script>|\son\w+=\"|<b>", response.text), url


def test_an_editor_has_no_rights_beyond_words(staff):
    assert staff.get("/admin/auth/user/").status_code == 403
    assert staff.get("/admin/auth/group/").status_code == 403
    assert [app["app_label"] for app in staff.get("/admin/").context["app_list"]] == ["wordpacks"]


def test_other_staff_are_refused_and_visitors_must_log_in(staff, editor, pizza):
    editor.groups.clear()
    assert {staff.get(url).status_code for url in pages(pizza)} == {403}
    staff.logout()
    assert all(staff.get(url).url.startswith("/admin/login/") for url in pages(pizza))


def test_someone_who_may_only_look_changes_nothing(staff, editor, food, pizza):
    editor.groups.clear()
    editor.user_permissions.set(Permission.objects.filter(codename__in=["view_pair", "view_pack"]))
    version = pizza.history.get()
    assert staff.get(f"{PAIRS}{pizza.pk}/change/").status_code == 200
    assert staff.get(f"{PACKS}{food.pk}/change/").status_code == 200
    for url, data in (
        (f"{PACKS}{food.pk}/grid/save/", {"pair": pizza.pk, "hint": "Mine"}),
        (f"{PACKS}{food.pk}/grid/save/", {"word_a": "Mine"}),
        (f"{PAIRS}{pizza.pk}/history/{version.pk}/", fields_of(pizza, hint="Mine")),
        (f"{PACKS}paste/", {"text": "Cat, Dog", "pack": food.pk}),
    ):
        assert staff.post(url, data).status_code == 403
    act(staff, PAIRS, "retire", [pizza])
    act(staff, PAIR_CHANGES, "undo_selected", [version])
    assert Pair.history.count() == 6


@pytest.mark.parametrize("junk", ["x", "9" * 30, "%00", "-1", "²"])
def test_a_malformed_address_or_selection_is_no_server_error(staff, food, junk):
    staff.raise_request_exception = False
    for url in (
        *(f"{PAIRS}?{name}={junk}" for name in ("pack", "language", "q", "o", "p", "needs")),
        *(f"{PAIR_CHANGES}?{name}={junk}" for name in ("history_date", "history_user__id__exact")),
        *(f"{PAIRS}{junk}/{rest}/" for rest in ("change", "history", f"history/{junk}")),
        *(f"{PACKS}{rest}?pack={junk}" for rest in ("paste/", "export/")),
        f"{PACKS}export/?format=csv&pack={junk}",
        f"{PACKS}{junk}/grid/",
        f"{PACKS}{food.pk}/grid/?page={junk}",
        f"{PAIRS}add/?pack={junk}",
    ):
        assert staff.get(url).status_code < 500, url
    selection = {"action": "retire", "_selected_action": junk, "index": 0}
    assert staff.post(PAIRS, selection).status_code == 400
    assert staff.post(f"{PACKS}{food.pk}/grid/save/", {"pair": junk}).status_code == 422
    for cells in ({"pair": food.pairs.first().pk}, {"word_a": "Tea"}):
        assert staff.post(f"{PACKS}{junk}/grid/save/", cells).status_code < 500


@pytest.mark.parametrize(
    "url",
    [
        f"{PAIRS}?id__in={'9' * 30}",
        f"{PACKS}?id__range=123",
        f"{PAIR_CHANGES}?history_date__year={'9' * 30}",
        f"{PAIR_CHANGES}?history_date=0001-01-01T00:00:00%2B05:00",
    ],
)
def test_a_filter_that_the_database_cannot_run_leads_back_to_the_list(staff, url):
    assert staff.get(url, follow=True).status_code == 200


def test_no_page_takes_more_queries_for_a_bigger_pack(staff):
    def queries(pair):
        play(pair, 5, thumbs_down=2)
        counts = {}
        for number, url in enumerate(pages(pair)):
            with CaptureQueriesContext(connection) as captured:
                staff.get(url)
            counts[number] = len(captured)
        return counts

    ContentType.objects.get_for_models(Pack, Pair)  # Django asks once, and then remembers.
    small = queries(make_pack("Small", numbered(2)).pairs.first())
    assert queries(make_pack("Big", numbered(500)).pairs.first()) == small


def test_the_loser_of_a_race_to_add_a_pair_is_told_that_it_exists(staff, food, monkeypatch):
    from_the_start = iter([[]])  # The first check runs before the other editor's pair is there.
    monkeypatch.setattr(
        "wordpacks.admin.forms.find_pair_errors",
        lambda pair: next(from_the_start, find_pair_errors(pair)),
    )
    data = {"pack": food.pk, "word_a": "Burger", "word_b": "Pizza", "difficulty": "easy"}
    assert "is already in “Food”" in staff.post(f"{PAIRS}add/", data).text
