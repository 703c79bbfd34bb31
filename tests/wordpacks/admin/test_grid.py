from tests.wordpacks.admin.gestures import PACKS, edit, make_pack, numbered, text
from wordpacks.models import Pair


def save(staff, pack, pair=None, **cells):
    return staff.post(f"{PACKS}{pack.pk}/grid/save/", {"pair": pair.pk if pair else "", **cells})


def test_500_pairs_share_a_page_and_more_go_on_the_next(staff):
    url = f"{PACKS}{make_pack('Big', numbered(501)).pk}/grid/"
    assert staff.get(url).text.count('value="Left') == 500
    assert staff.get(url, {"page": 2}).text.count('value="Left') == 1


def test_the_grid_shows_standing_warnings(staff, food):
    make_pack("Snacks", ["Burger/Pizza"])
    assert "is also in “Snacks”" in text(staff.get(f"{PACKS}{food.pk}/grid/"))


def test_saving_one_cell_keeps_another_editors_change_to_the_row(staff, editor, food, pizza):
    edit(staff, pizza, aliases_b="Bap|Hamburger", is_retired=True)
    cells = save(staff, food, pizza, hint=" Fast  food ").json()["cells"]
    assert (cells["hint"], cells["aliases_b"]) == ("Fast food", "Bap|Hamburger")
    latest = pizza.history.first()
    assert (latest.hint, latest.is_retired, latest.history_user) == ("Fast food", True, editor)


def test_saving_what_is_already_stored_adds_no_history(staff, food, pizza):
    assert save(staff, food, pizza, word_a="Pizza ").status_code == 200
    assert pizza.history.count() == 1


def test_a_row_without_an_id_is_added_with_its_warnings(staff, food):
    answer = save(staff, food, word_a="Tea", word_b="Coffee", hint="Tea time").json()
    assert str(Pair.objects.get(pk=answer["pair"])) == "Tea / Coffee"
    assert (answer["pairCount"], answer["notes"][0]["field"]) == (7, "hint")


def test_a_refusal_names_the_cell(staff, food, pizza):
    response = save(staff, food, pizza, word_b="pizza")
    assert (response.status_code, response.json()["notes"][0]["field"]) == (422, "word_b")
    assert pizza.history.count() == 1


def test_a_pair_that_has_left_the_pack_is_not_pulled_back(staff, food, pizza):
    edit(staff, pizza, pack=make_pack("Other").pk)
    assert "Saved in “Other”" in save(staff, food, pizza, hint="Fast").json()["notes"][0]["text"]
    assert Pair.objects.get(hint="Fast").pack.name == "Other"


def test_retiring_too_many_pairs_makes_the_pack_a_draft_and_says_so(staff, food):
    first, second = food.pairs.all()[:2]
    assert not save(staff, food, first, is_retired="true").json()["isDraft"]
    answer = save(staff, food, second, is_retired="true").json()
    assert answer["isDraft"]
    assert "Now a draft" in answer["notes"][0]["text"]
    assert save(staff, food, second, is_retired="false").json()["pairCount"] == 5


def test_bringing_back_the_pair_that_made_a_pack_a_draft_publishes_it_again(staff, food):
    first, second = food.pairs.all()[:2]
    save(staff, food, first, is_retired="true")
    save(staff, food, second, is_retired="true")
    answer = save(staff, food, second, is_retired="false").json()
    assert (answer["isDraft"], answer["notes"][0]["text"]) == (False, "Published again: Food.")


def test_an_addition_that_is_sent_again_is_answered_as_saved(staff, food):
    cells = {"word_a": " Tea", "word_b": "Coffee", "aliases_a": "Cha | Brew"}
    newest = food.pairs.latest("pk").pk
    first, again = (save(staff, food, newest=newest, **cells).json() for _ in range(2))
    assert (again, food.pairs.count()) == (first, 7)
    assert save(staff, food, newest=first["pair"], **cells).status_code == 422
    assert save(staff, food, newest=newest, hint="Hot", **cells).status_code == 422
