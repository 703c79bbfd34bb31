"""A list whose stored entries cannot be read spoils no page, is left alone, and can be deleted."""

import pytest

from feedback.models import Note
from tests.game.lists.owners import use_link
from wordpacks.models import WordList

DAMAGE = [
    7,
    "text",
    {"word_a": "Otter"},
    [None],
    [{}],
    [{"word_a": 1}],
    [{"word_a": ["Otter"]}],
    [{"word_a": "Otter", "aliases_a": "Lutra"}],
    [{"word_a": "Otter", "aliases_a": [1]}],
    [{"word_a": "Otter", "colour": "brown"}],
]


def stored(word_list):
    return WordList.objects.values_list("entries", flat=True).get(pk=word_list.pk)


@pytest.mark.parametrize("damage", DAMAGE, ids=str)
def test_it_is_named_as_damaged_and_can_be_deleted(owner, damage, caplog):
    word_list = owner.make()
    WordList.objects.update(entries=damage)
    assert "Damaged" in owner.client.get("/lists/").text
    page = owner.client.get(f"/lists/{word_list.pk}/")
    assert (page.status_code, "Delete this list" in page.text) == (410, True)
    assert f"{word_list.pk} is damaged" in caplog.text
    assert "is deleted" in owner.act(word_list, "delete").text
    assert not WordList.objects.exists()


def test_it_spoils_no_other_page_and_is_never_overwritten(owner):
    word_list, whole = owner.make(name=""), owner.make("Owl / Hawk", "Birds")
    owner.set_up(packs="en/food", loser_adds_pair="on")
    owner.catch_imposter()
    editor = owner.edit(word_list)
    WordList.objects.filter(pk=word_list.pk).update(entries=[7])

    for page in (
        "/play/setup/",
        f"{owner.path}setup/",
        "/offline/setup/",
        "/offline/bundle/lists/",
    ):
        text = owner.client.get(page).text
        assert (str(whole.pk) in text, str(word_list.pk) in text) == (True, False)
    for page in ("/offline/bundle/", "/r/new/", "/play/setup/", "/lists/new/"):
        assert owner.client.get(page, {"list": word_list.pk}).status_code == 200
    own, link = f"/lists/{word_list.pk}/", word_list.get_absolute_url()
    for page in (f"{own}edit/", f"{own}download/csv/", link, "/play/words/"):
        assert "is damaged" in owner.client.get(page).text
    for action in ("play", "copy", "report"):
        assert use_link(owner.client, word_list, action, reason="spam").status_code == 410
    assert not Note.objects.exists()

    assert "Give the list a name." in owner.open().again(words="Tea / Coffee").text
    assert editor.again(words="Elk / Moose").words == "Elk / Moose"
    assert "Pair added" in owner.do("add_pair", word_a="Mum", word_b="Nan")
    assert stored(word_list) == [7]


def test_a_game_that_deals_it_says_so(owner):
    owner.set_up(lists=owner.make().pk, packs="en/food")
    owner.catch_imposter()
    WordList.objects.update(entries=[7])
    assert "is damaged" in owner.do("start_round")
    assert owner.game.deals == 1
