"""An edit that was begun before a colleague swapped, replaced, moved or deleted its words."""

import json

import pytest

from tests.wordpacks.admin.gestures import PACKS, PAIRS, act, edit, make_pack, press_undo, text
from tests.wordpacks.admin.test_grid import save
from tests.wordpacks.admin.test_merging import open_form, seen_in
from tests.wordpacks.admin.test_rewording import sides
from tests.wordpacks.files.test_round_trip import as_csv, exported, plan_for
from wordpacks.files.importing import ImportRefused, commit_import
from wordpacks.files.planning import plan_import
from wordpacks.files.reading import read_text
from wordpacks.models import Pack, Pair

SWAP = {"word_a": "Kayak", "word_b": "Canoe"}
CANOE = ("Canoe", [], "🛶", ["wood"])
KAYAK = ("Kayak", [], "", ["roll"])
RAFT = ("Raft", [], "", [])
DUGOUT = ("Canoe", ["Dugout"], "🛶", ["wood"])


@pytest.fixture
def boats(db):
    pair = make_pack("Boats", ["Canoe/Kayak"]).pairs.get()
    pair.emoji_a, pair.clues_a, pair.clues_b = "🛶", ["wood"], ["roll"]
    pair.save()
    return pair


def on_its_page(staff, pair):
    send = open_form(staff, pair)
    return lambda **cells: text(send(**{"aliases_a": "", "aliases_b": ""} | cells))


def in_the_grid(staff, pair):
    shown = save(staff, pair.pack, pair).json()["cells"]
    seen = json.dumps({name: shown[name] for name in shown if not name.startswith("clues")})
    return lambda **cells: str(save(staff, pair.pack, pair, seen=seen, **cells).json())


def in_a_file(staff, pair):
    [row] = exported()

    def send(**cells):
        commit_import(plan := plan_for([row | cells]))
        assert plan_for([row | cells]).changes == []
        return str(plan.warnings)

    return send


WAYS = pytest.mark.parametrize("begin", [on_its_page, in_the_grid, in_a_file])


@WAYS
@pytest.mark.parametrize(
    ("theirs", "mine", "result"),
    [
        (SWAP, {"aliases_a": "Dugout"}, [KAYAK, DUGOUT]),
        ({"aliases_a": "Dugout"}, SWAP, [KAYAK, DUGOUT]),
        (SWAP, SWAP | {"aliases_b": "Dugout"}, [KAYAK, DUGOUT]),
        (SWAP, {"word_a": "Raft"}, [KAYAK, RAFT]),
        ({"word_a": "Raft"}, SWAP, [KAYAK, RAFT]),
        ({"word_a": "Raft", "word_b": "Canoe"}, {"aliases_a": "Dugout"}, [RAFT, DUGOUT]),
        ({"aliases_a": "Dugout"}, {"word_a": "Raft"}, [RAFT, KAYAK]),
        ({"word_a": "Canoes"}, {"aliases_a": "Dugout"}, [("Canoes", *DUGOUT[1:]), KAYAK]),
        (
            {"word_a": "Raft", "emoji_a": "🪵"},
            {"word_a": "Raft", "aliases_a": "Float"},
            [("Raft", ["Float"], "🪵", []), KAYAK],
        ),
    ],
    ids=str,
)
def test_each_word_ends_with_its_own_details(staff, boats, begin, theirs, mine, result):
    send = begin(staff, boats)
    save(staff, boats.pack, boats, **theirs)
    send(**mine)
    assert sides(boats) == result


@WAYS
def test_an_alias_for_a_word_that_was_replaced_is_handed_back(staff, boats, begin):
    send = begin(staff, boats)
    save(staff, boats.pack, boats, word_a="Raft")
    assert "replaced “Canoe” by “Raft”. Your “Dugout” was meant" in send(aliases_a="Dugout")
    assert sides(boats) == [RAFT, KAYAK]


def test_a_conflict_in_the_grid_is_shown_beside_its_word(staff, boats):
    seen = json.dumps({"word_a": "Canoe", "word_b": "Kayak", "aliases_a": "", "aliases_b": ""})
    save(staff, boats.pack, boats, **SWAP, aliases_b="Punt")
    answer = save(staff, boats.pack, boats, seen=seen, aliases_a="Dugout").json()
    assert [(note["field"], note["theirs"]) for note in answer["notes"]] == [("aliases_b", "Punt")]
    assert (answer["typed"]["word_b"], answer["typed"]["aliases_b"]) == ("Canoe", "Dugout")


def test_a_swap_between_an_imports_plan_and_its_writing_stops_it(staff, boats):
    plan = plan_for([exported()[0] | {"aliases_a": "Dugout"}])
    save(staff, boats.pack, boats, **SWAP)
    with pytest.raises(ImportRefused):
        commit_import(plan)


@pytest.mark.parametrize(
    ("undone", "later", "result"),
    [
        ({"aliases_a": "Dugout"}, SWAP, [KAYAK, CANOE]),
        (SWAP, {"aliases_b": "Dugout"}, [DUGOUT, KAYAK]),
        ({"word_a": "Raft"}, {"word_a": "Kayak", "word_b": "Raft"}, [KAYAK, CANOE]),
        ({"emoji_a": ""}, {"word_a": "Raft"}, None),
        ({"word_a": "Raft"}, {"aliases_a": "Float"}, None),
    ],
    ids=str,
)
def test_an_undo_follows_the_words_or_is_refused(staff, boats, undone, later, result):
    done = edit(staff, boats, **undone)
    save(staff, boats.pack, boats, **later)
    before = sides(boats)
    assert ("changed again since" in text(press_undo(staff, done))) == (result is None)
    assert sides(boats) == (result or before)


@pytest.mark.parametrize("update", [True, False])
@pytest.mark.parametrize("is_chosen", [True, False])
@pytest.mark.parametrize("action", ["delete_selected", "move", "reword"])
def test_an_export_brings_back_no_pair_that_has_gone(staff, boats, action, is_chosen, update):
    home, other = boats.pack, make_pack("Other", ["Cat/Dog"])
    reading = read_text(as_csv(exported()[:1]))
    if action == "reword":
        edit(staff, boats, word_a="Raft")
    else:
        act(staff, PAIRS, action, [boats], pack=other.pk)
    pack = home if is_chosen else None
    plan = plan_import(reading, pack=pack, update=update, retire_absent=update)
    assert (plan.new_count, plan.changes, plan.retirements, plan.errors) == (0, [], [], [])
    assert "after your export" in plan.warnings[0].message


def test_a_deleted_pair_is_imported_again_without_its_id(staff, boats):
    [row] = exported()
    act(staff, PAIRS, "delete_selected", [boats])
    assert plan_for([row], ["id", "hint"]).errors == []
    assert plan_for([row | {"id": ""}]).new_count == 1


def test_saving_a_deleted_pair_keeps_the_typing_and_then_restores_it(staff, boats):
    url = f"{PAIRS}{boats.pk}/change/"
    typed = {"pack": boats.pack_id, "difficulty": "easy", "hint": "Paddled"}
    seen = seen_in(staff.get(url))
    act(staff, PAIRS, "delete_selected", [boats])
    refused = staff.post(url, typed | {"seen": seen})
    assert "Somebody else deleted “Canoe / Kayak”" in text(refused)
    assert 'value="Paddled"' in refused.text
    assert not Pair.objects.exists()
    staff.post(url, typed | {"seen": seen_in(refused)})
    assert (sides(boats), boats.hint) == ([CANOE, KAYAK], "Paddled")


def test_a_pair_whose_pack_was_deleted_can_be_saved_in_another(staff, boats):
    url, other = f"{PAIRS}{boats.pk}/change/", make_pack("Other")
    typed = {"pack": boats.pack_id, "difficulty": "easy", "hint": "Paddled"}
    seen = seen_in(staff.get(url))
    staff.post(f"{PACKS}{boats.pack_id}/delete/", {"post": "yes"})
    refused = staff.post(url, typed | {"seen": seen})
    assert 'value="Paddled"' in refused.text
    staff.post(url, typed | {"seen": seen_in(refused), "pack": other.pk})
    assert other.pairs.get().hint == "Paddled"


def test_saving_a_deleted_pack_keeps_the_typing_and_then_restores_its_pairs(staff, food):
    url = f"{PACKS}{food.pk}/change/"
    typed = {"name": "Meals", "slug": "food", "language": "en", "position": 1}
    staff.post(f"{PACKS}{food.pk}/delete/", {"post": "yes"})
    refused = staff.post(url, typed)
    assert 'value="Meals"' in refused.text
    assert not Pair.objects.exists()
    staff.post(url, typed | {"seen": seen_in(refused)})
    assert (Pack.objects.get().name, Pair.objects.playable().count()) == ("Meals", 6)


def test_the_grid_offers_to_restore_a_deleted_pair(staff, boats):
    act(staff, PAIRS, "delete_selected", [boats])
    assert save(staff, boats.pack, boats, hint="Paddled").json()["notes"][0]["isDeleted"]
    assert not Pair.objects.exists()
    save(staff, boats.pack, boats, hint="Paddled", seen='{"is_deleted": true}')
    assert (sides(boats), boats.hint) == ([CANOE, KAYAK], "Paddled")
