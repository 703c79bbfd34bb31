import html
import json
import re

import pytest

from tests.wordpacks.admin.gestures import PACKS, PAIRS, act, edit, fields_of, make_pack, text
from wordpacks.models import Pack


def seen_in(response):
    return html.unescape(re.search('name="seen" value="([^"]*)"', response.text)[1])


def open_form(staff, row):
    """Open a row's page now, and return a way to save it later."""
    url = f"{PACKS if isinstance(row, Pack) else PAIRS}{row.pk}/change/"
    shown, seen = type(row).objects.get(pk=row.pk), seen_in(staff.get(url))

    def save(seen=seen, **changes):
        response = staff.post(url, fields_of(shown, **changes) | {"seen": seen}, follow=True)
        row.refresh_from_db()
        return response

    return save


def test_a_stale_pair_keeps_a_colleagues_edit_move_and_retirement(staff, pizza):
    save, other = open_form(staff, pizza), make_pack("Other")
    edit(staff, pizza, word_b="Kebab", aliases_a="Pie", is_retired=True, pack=other.pk)
    save(hint="Fast")
    assert (pizza.hint, pizza.word_b, pizza.aliases_a) == ("Fast", "Kebab", ["Pie"])
    assert (pizza.is_retired, pizza.pack) == (True, other)


def test_stale_details_do_not_republish_a_withdrawn_pack(staff, food):
    save = open_form(staff, food)
    act(staff, PACKS, "unpublish", [food])
    edit(staff, food, position=7, family_safe=False)
    save(icon="🍕")
    assert (food.icon, food.is_draft, food.position, food.family_safe) == ("🍕", True, 7, False)


def test_a_conflict_shows_both_values_keeps_the_typing_and_can_be_overruled(staff, pizza):
    save = open_form(staff, pizza)
    edit(staff, pizza, hint="Theirs", difficulty="hard")
    refused = save(hint="Mine", word_b="Kebab")
    assert "changed this to “Theirs”. Yours is “Mine”" in text(refused)
    assert all(f'value="{typed}"' in refused.text for typed in ("Mine", "Kebab"))
    assert (pizza.hint, pizza.word_b) == ("Theirs", "Burger")
    save(seen_in(refused), hint="Mine", word_b="Kebab", difficulty="hard")
    assert (pizza.hint, pizza.word_b, pizza.difficulty) == ("Mine", "Kebab", "hard")


def test_the_same_change_twice_is_no_conflict_and_one_version(staff, pizza):
    save = open_form(staff, pizza)
    save(hint="Fast food")
    assert "Somebody else" not in text(save(hint=" Fast  food"))
    assert pizza.history.count() == 2


def test_two_changes_that_are_wrong_together_are_refused(staff, pizza):
    save = open_form(staff, pizza)
    edit(staff, pizza, word_a="Kebab")
    assert "the same word twice" in text(save(word_b="Kebab"))


def test_the_grid_reports_a_conflict_and_saves_nothing(staff, food, pizza):
    edit(staff, pizza, difficulty="hard", word_b="Kebab")
    seen = json.dumps({"difficulty": "medium", "word_b": "Burger", "is_retired": False})
    fields = {"pair": pizza.pk, "seen": seen, "is_retired": "true"}
    answer = staff.post(f"{PACKS}{food.pk}/grid/save/", fields | {"difficulty": "easy"})
    [note] = answer.json()["notes"]
    assert (answer.status_code, note["field"], note["theirs"]) == (409, "difficulty", "hard")
    assert "“Hard”. Yours is “Easy”" in note["text"]
    cells = staff.post(f"{PACKS}{food.pk}/grid/save/", fields).json()["cells"]
    assert (cells["word_b"], cells["difficulty"], cells["is_retired"]) == ("Kebab", "hard", True)


@pytest.mark.parametrize("seen", ["", "[]", '{"hint": {}}', "[" * 5000], ids=len)
def test_malformed_earlier_values_are_refused(staff, pizza, seen):
    assert open_form(staff, pizza)(seen, hint="Fast").status_code == 400
    assert pizza.hint == ""
