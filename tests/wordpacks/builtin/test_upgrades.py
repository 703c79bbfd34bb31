"""Featured flags, clue lists and question packs, as they arrive on a site that has run before."""

import hashlib
import json

import pytest

from wordpacks.builtin.loading import load_builtin_packs
from wordpacks.builtin.reading import COLUMNS
from wordpacks.models import Pack, Pair, ShippedPack, ShippedPair

pytestmark = pytest.mark.django_db

LONG = "If you could, for one day, be anybody at this table, who would it be?"
QUESTIONS = f'word_a,word_b\n"{LONG}",Who snores?'


@pytest.fixture
def ship(tmp_path):
    folder = tmp_path / "en"
    folder.mkdir()

    def ship(text, kind="words", details=""):
        (folder / "index.toml").write_text(f'[table]\nname = "Table"\nkind = "{kind}"\n{details}')
        (folder / "table.csv").write_text(text)
        load_builtin_packs(tmp_path)

    return ship


def food(extras=None, words="Pizza,Burger", hint="Fast"):
    header, row = ",".join(COLUMNS), f"{words},{hint},easy,,,,"
    return f"{header},featured,clues_a,clues_b\n{row},{extras}" if extras else f"{header}\n{row}"


def stored():
    return Pair.objects.values_list("hint", "featured", "clues_a", "clues_b").get()


def edit(**values):
    pair = Pair.objects.get()
    vars(pair).update(values)
    pair.save()


def test_a_pair_with_the_fingerprint_of_release_1_follows_the_files(ship):
    ship(food())
    values = [Pack.objects.get().pk, False, "Pizza", "Burger", "Fast", "easy", [], [], "", ""]
    digest = hashlib.blake2b(json.dumps(values).encode(), digest_size=16)
    ShippedPair.objects.update(fingerprint=digest.hexdigest())
    ship(food("yes,hot|slice,hot|bun", hint="Takeaway"))
    assert stored() == ("Takeaway", True, ["hot", "slice"], ["hot", "bun"])
    ship(food(",oven,grill"))
    assert stored() == ("Fast", False, ["oven"], ["grill"])


def test_a_pair_with_an_edited_hint_still_gains_its_flag_and_clues(ship):
    ship(food())
    edit(hint="Mine", word_a="Burger", word_b="Pizza")
    ship(food("yes,slice,bun"))
    assert stored() == ("Mine", True, ["bun"], ["slice"])


def test_a_pair_with_other_words_gains_neither(ship):
    ship(food())
    edit(word_b="Kebab")
    ship(food("yes,slice,bun"))
    assert stored() == ("Fast", False, [], [])


def test_an_editors_flag_survives_while_the_rest_follows(ship):
    ship(food("yes,slice,bun"))
    edit(featured=False)
    for flag in ("", "yes"):
        ship(food(f"{flag},oven,grill", hint="Takeaway"))
        assert stored() == ("Takeaway", False, ["oven"], ["grill"])


@pytest.mark.parametrize("clues", [["mine"], []])
def test_an_editors_clues_survive_and_stay_with_their_word(ship, clues):
    ship(food(",slice,bun"))
    edit(clues_a=clues, clues_b=[])
    ship(food("yes,grill,oven", words="Burger,Pizza"))
    assert stored() == ("Fast", True, [], clues)


def test_a_pair_that_an_editor_featured_is_not_withdrawn(ship):
    ship(food())
    edit(featured=True)
    ship(food(words="Tea,Coffee"))
    assert not Pair.objects.get(word_a="Pizza").is_retired


def test_a_question_pack_ships_questions_that_no_word_could_be(ship):
    ship(QUESTIONS, "questions")
    assert Pair.objects.values_list("pack__kind", "word_a").get() == ("questions", LONG)


def test_questions_do_not_land_in_an_editors_word_pack_at_the_same_address(ship):
    mine = Pack.objects.create(name="Furniture", slug="table")
    ship(QUESTIONS, "questions")
    ship(f"{QUESTIONS}\nWho sings?,Who dances?", "questions")
    assert not mine.pairs.exists()
    assert Pack.objects.of_questions().get(slug="table-2").pairs.count() == 2


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        (food("maybe,,"), "words", "line 2: featured must be yes or empty"),
        (QUESTIONS, "words", "the first line must be word_a,word_b,hint"),
        ("word_a,word_b\nWho snores?,", "questions", "needs both"),
        (f"word_a,word_b\nWho snores?,{'o' * 120}?", "questions", "limit is 120"),
        (QUESTIONS, "riddles", "'riddles' is not a valid choice"),
    ],
)
def test_a_faulty_file_is_skipped_with_its_cause(ship, caplog, text, kind, cause):
    ship(text, kind)
    assert cause in caplog.text
    assert not Pack.objects.exists()


DRAWABLE = food(",,").replace("clues_b", "clues_b,drawable") + ",yes"


@pytest.mark.parametrize(
    ("edits", "gains"), [({}, True), ({"hint": "Mine"}, True), ({"word_b": "Lunch"}, False)]
)
def test_a_pair_becomes_drawable_unless_it_was_given_other_words(ship, edits, gains):
    ship(food())
    edit(**edits)
    ship(DRAWABLE)
    assert Pair.objects.values_list("drawable", "hint").get() == (gains, edits.get("hint", "Fast"))


def test_a_pair_that_an_editor_found_undrawable_stays_so(ship):
    ship(DRAWABLE)
    edit(drawable=False)
    ship(DRAWABLE.replace("Fast", "Takeaway"))
    assert Pair.objects.values_list("drawable", "hint").get() == (False, "Takeaway")


BRITISH = food(",,").replace("clues_b", "clues_b,drawable,region") + ",,uk"


@pytest.mark.parametrize(
    ("edits", "region"),
    [({}, "uk"), ({"hint": "Mine"}, "uk"), ({"region": "us"}, "us"), ({"word_b": "Kebab"}, "")],
)
def test_a_pair_gets_its_region_unless_an_editor_gave_it_one_or_other_words(ship, edits, region):
    ship(food())
    edit(**edits)
    ship(BRITISH)
    assert Pair.objects.values_list("region", "hint").get() == (region, edits.get("hint", "Fast"))


def test_a_pack_that_release_2_shipped_can_become_a_fan_pack_with_its_edits(ship):
    ship(food())
    edit(hint="Mine")
    memory = ShippedPack.objects.get()
    del memory.values["fan"]
    memory.save()
    ship(food(), details="fan = true")
    assert Pair.objects.values_list("hint", "is_retired", "pack__fan").get() == (
        "Mine",
        False,
        True,
    )


def test_a_fan_packs_copy_of_a_pair_follows_its_own_file(tmp_path):
    folder = tmp_path / "en"
    folder.mkdir()
    (folder / "index.toml").write_text('[fans]\nname = "Fans"\nfan = true\n[food]\nname = "Food"')
    (folder / "food.csv").write_text(food())
    for hint in ("First", "Second"):
        (folder / "fans.csv").write_text(food(hint=hint))
        load_builtin_packs(tmp_path)
        assert dict(Pair.objects.values_list("pack__slug", "hint")) == {
            "food": "Fast",
            "fans": hint,
        }
