import pytest

from wordpacks.builtin.loading import load_builtin_packs
from wordpacks.builtin.reading import COLUMNS
from wordpacks.models import Pack, Pair

pytestmark = pytest.mark.django_db

FOOD = ["Pizza,Burger,Fast", "Rice,Pasta,Boiled", "Jam,Honey,Sweet", "Fig,Date,Dried", "Pie,Tart,"]
PETS = ["Cat,Dog,Furry"]


@pytest.fixture
def ship(tmp_path):
    """Write the given packs as the English built-in files, and load them."""
    folder = tmp_path / "en"
    folder.mkdir()

    def ship(details="", **packs):
        index = (f'[{slug}]\nname = "{slug.title()}"\n{details}\n' for slug in packs)
        (folder / "index.toml").write_text("".join(index))
        for slug, rows in packs.items():
            path = folder / f"{slug}.csv"
            path.unlink(missing_ok=True)
            if rows is not None:
                lines = [",".join(COLUMNS), *(f"{row},easy,One|Two,,," for row in rows)]
                path.write_text("\n".join(lines))
        load_builtin_packs(tmp_path)

    return ship


def pizza():
    return Pair.objects.get(word_a="Pizza")


def with_new_hint():
    return ["Pizza,Burger,Takeaway", *FOOD[1:]]


def test_a_first_load_publishes_packs_in_the_order_of_the_index(ship):
    ship(food=FOOD, animals=[f"Cat {n},Dog {n},Furry" for n in range(5)])
    assert [pack.name for pack in Pack.objects.published()] == ["Food", "Animals"]
    assert (pizza().hint, pizza().aliases_a, pizza().aliases_b) == ("Fast", ["One", "Two"], [])


def test_a_pack_stays_a_draft_until_it_ships_enough_pairs(ship):
    ship(food=FOOD[:2])
    assert Pack.objects.get().is_draft
    ship(food=FOOD)
    assert not Pack.objects.get().is_draft


def test_unchanged_files_cost_one_query(ship, django_assert_num_queries):
    ship(food=FOOD)
    with django_assert_num_queries(1):
        ship(food=FOOD)


def test_an_upgrade_adds_new_pairs_and_updates_untouched_ones_in_place(ship):
    ship(food=FOOD)
    before = pizza().pk
    ship(food=[*with_new_hint(), "Tea,Coffee,Hot"])
    assert (pizza().pk, pizza().hint) == (before, "Takeaway")
    assert Pair.objects.count() == 6
    assert [version.hint for version in pizza().history.all()] == ["Takeaway", "Fast"]
    assert Pair.history.count() == 7


@pytest.mark.parametrize(
    "edit", [{"hint": "Mine"}, {"word_b": "Kebab"}, {"is_retired": True}, {"aliases_b": ["Bap"]}]
)
def test_no_later_upgrade_overwrites_an_edit(ship, edit):
    ship(food=FOOD)
    pair = pizza()
    vars(pair).update(edit)
    pair.save()
    edited = list(Pair.objects.order_by("pk").values())
    for rows in (with_new_hint(), FOOD[1:], FOOD):
        ship(food=rows)
        assert list(Pair.objects.order_by("pk").values()) == edited


def test_a_moved_pair_stays_where_the_editor_put_it(ship):
    ship(food=FOOD)
    mine = Pack.objects.create(name="Mine", slug="mine")
    Pair.objects.filter(word_a="Pizza").update(pack=mine)
    ship(food=with_new_hint())
    assert pizza().pack == mine


def test_a_deleted_pair_stays_deleted_even_if_it_ships_reversed_in_another_pack(ship):
    ship(food=FOOD)
    pizza().delete()
    ship(food=with_new_hint())
    ship(food=FOOD[1:], snacks=["burger,PIZZA,Fast"])
    assert Pair.objects.count() == 4


def test_a_deleted_pack_stays_deleted(ship):
    ship(food=FOOD)
    Pack.objects.get().delete()
    ship('icon = "🍕"', food=[*FOOD, "Tea,Coffee,Hot"])
    assert not Pack.objects.exists()
    assert not Pair.objects.exists()


def test_a_pack_keeps_its_edited_details_and_takes_the_rest(ship):
    ship('icon = "🍕"', food=FOOD)
    Pack.objects.update(icon="🥨", slug="grub", is_draft=True)
    ship('icon = "🍔"\ndescription = "Tasty"', food=[*FOOD, "Tea,Coffee,Hot"])
    pack = Pack.objects.with_pair_counts().get()
    assert (pack.icon, pack.slug, pack.is_draft) == ("🥨", "grub", True)
    assert (pack.description, pack.pair_count) == ("Tasty", 6)


def test_what_no_longer_ships_is_withdrawn_until_it_ships_again(ship):
    ship(food=FOOD, pets=PETS)
    ship(pets=PETS)
    assert Pack.objects.get(slug="food").is_draft
    assert Pair.objects.filter(is_retired=True).count() == 5
    ship(food=FOOD, pets=PETS)
    assert Pair.objects.playable().count() == 5


def test_an_untouched_pair_follows_the_files_to_another_pack(ship):
    ship(food=FOOD, pets=PETS)
    ship(food=FOOD[1:], pets=[*PETS, FOOD[0]])
    assert pizza().pack.slug == "pets"


def test_a_pair_does_not_move_onto_an_editors_copy_or_into_a_deleted_pack(ship):
    ship(food=FOOD, pets=PETS, gone=[])
    Pair.objects.create(pack=Pack.objects.get(slug="pets"), word_a="Burger", word_b="Pizza")
    Pack.objects.get(slug="gone").delete()
    ship(food=FOOD[2:], pets=[*PETS, FOOD[0]], gone=[FOOD[1]])
    assert Pair.objects.filter(pack__slug="food", is_retired=False).count() == 5


def test_an_editors_pack_and_pair_stand_when_the_same_ones_ship_later(ship):
    mine = Pack.objects.create(name="My food", slug="food")
    Pair.objects.create(pack=mine, word_a="Pizza", word_b="Burger", hint="Mine")
    ship(food=FOOD)
    ship(food=with_new_hint())
    assert (Pack.objects.get().name, pizza().hint, mine.pairs.count()) == ("My food", "Mine", 5)


@pytest.mark.parametrize("rows", [None, ["Too,few"], ['"Open,quote,'], [f"{'x' * 41},Long,"]])
def test_an_unreadable_file_is_reported_and_withdraws_nothing(ship, caplog, rows):
    ship(food=FOOD)
    ship(food=rows, pets=PETS)
    assert "en/food" in caplog.text
    assert Pair.objects.playable().count() == 5
    assert Pair.objects.filter(pack__slug="pets").exists()


def test_an_unreadable_index_is_reported_and_withdraws_nothing(ship, caplog):
    ship(food=FOOD)
    ship("not toml", food=FOOD)
    assert "Skipped the built-in packs" in caplog.text
    assert Pair.objects.playable().count() == 5
