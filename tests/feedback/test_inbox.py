import re

import pytest
from django.contrib.auth.models import Permission

from feedback.models import Note
from tests.feedback.gestures import INBOX, decide, offer, only_item, report, thumb_down
from tests.wordpacks.admin.gestures import edit, make_pack, press_undo, text


def test_all_three_kinds_arrive_as_text_with_the_urgent_first(staff, food, pizza, word_list):
    offer(word_a="<b>Soup")
    thumb_down(food.pairs.get(word_a="Jam"), "offensive")
    for reason in ("too_alike", "too_alike", "unknown"):
        thumb_down(pizza, reason)
    report(word_list, comment="<b>Rude")
    response = staff.get(INBOX)
    assert not re.search(r"<b>|\sstyle=|<script>", response.text)
    assert word_list.share_key not in response.text
    order = ["Rivers", "Rude", "Beaver", "Jam / Honey", "Pizza / Burger", "Too alike × 2", "Soup"]
    assert re.search(".*".join(order), text(response))
    assert "Inbox 4" in text(staff.get("/admin/"))
    assert only_item(staff, "?show=offer")["word_a"] == "<b>Soup"


def test_accepting_adds_the_pair_as_corrected_to_the_pack_it_was_offered_for(staff, food):
    offer(pack="food", word_b="Stwe", hint="In a bowl")
    fields = only_item(staff)
    response = decide(staff, "accepted", fields, word_b="Stew")
    assert food.pairs.get(word_a="Soup", word_b="Stew").hint == "In a bowl"
    assert "Nothing is waiting" in text(response)
    assert "was accepted by edith" in text(decide(staff, "accepted", fields))
    press_undo(staff, response)
    assert not food.pairs.filter(word_a="Soup").exists()
    assert only_item(staff)["word_a"] == "Soup"


def test_an_offer_needs_a_word_pack_in_its_own_language(staff, food):
    offer(word_b="Stwe")
    others = make_pack("Comida", language="es"), make_pack("Asking", kind="questions")
    for pack in ("", *(other.pk for other in others)):
        response = decide(staff, "accepted", pack=pack, word_b="Stew")
        assert "Nothing was saved" in text(response)
        assert 'value="Stew"' in response.text
    assert Note.objects.waiting().count() == 1


def test_a_fix_is_saved_beside_what_a_colleague_changed_meanwhile(staff, pizza):
    thumb_down(pizza)
    fields = only_item(staff)
    edit(staff, pizza, hint="Fast food", difficulty="hard")
    decide(staff, "fixed", fields, word_b="Calzone")
    pizza.refresh_from_db()
    assert (pizza.word_b, pizza.hint, pizza.difficulty) == ("Calzone", "Fast food", "hard")
    assert not Note.objects.waiting()


@pytest.mark.parametrize(
    ("changes", "message"),
    [({}, "Nothing was changed"), ({"word_a": "Jam", "word_b": "Honey"}, "already in “Food”")],
)
def test_a_fix_that_fixes_nothing_leaves_the_item_waiting(staff, pizza, changes, message):
    thumb_down(pizza)
    assert message in text(decide(staff, "fixed", **changes))
    assert Note.objects.waiting().count() == 1


def test_retiring_takes_the_pair_out_of_play_and_can_be_undone(staff, food, pizza):
    thumb_down(pizza)
    response = decide(staff, "retired")
    assert list(food.pairs.filter(is_retired=True)) == [pizza]
    press_undo(staff, response)
    assert not food.pairs.filter(is_retired=True)
    assert Note.objects.waiting().count() == 1


def test_a_pair_that_was_retired_elsewhere_leaves_the_inbox(staff, pizza):
    thumb_down(pizza)
    fields = only_item(staff)
    edit(staff, pizza, is_retired=True)
    assert "no longer in the inbox" in text(decide(staff, "retired", fields))


def test_dismissing_spares_a_note_that_came_since_and_can_be_taken_back(staff, pizza):
    thumb_down(pizza)
    fields = only_item(staff)
    thumb_down(pizza, "offensive")
    decide(staff, "dismissed", fields)
    assert [note.reason for note in Note.objects.waiting()] == ["offensive"]
    staff.post(INBOX, only_item(staff, "?show=done") | {"reopen": ""})
    assert Note.objects.waiting().count() == 2


def test_only_a_superuser_takes_a_list_down(staff, boss, word_list):
    report(word_list)
    assert decide(staff, "taken_down").status_code == 403
    assert staff.get(word_list.get_absolute_url()).status_code == 200
    fields = only_item(boss)
    report(word_list)
    assert "Nothing is waiting" in text(decide(boss, "taken_down", fields))
    assert staff.get(word_list.get_absolute_url()).status_code == 410
    assert "Reopen" not in text(boss.get(f"{INBOX}?show=done"))


def test_taking_a_list_down_from_its_own_page_answers_its_reports(boss, word_list):
    report(word_list)
    boss.post(f"/lists/shared/take-down/?key={word_list.share_key}")
    assert Note.objects.get().decision == "taken_down"


def test_the_inbox_is_closed_to_those_who_may_only_look(staff, editor):
    editor.groups.clear()
    editor.user_permissions.set(Permission.objects.filter(codename="view_pair"))
    assert staff.get(INBOX).status_code == 403
    assert INBOX not in staff.get("/admin/").text


@pytest.mark.parametrize("fields", [{"note": "x"}, {"note": "9" * 30}, {"decision": "retired"}])
def test_a_malformed_answer_is_refused(staff, fields):
    offer()
    assert staff.post(INBOX, only_item(staff) | fields).status_code == 400
