import pytest
from django.apps import apps

from tests.game.phone import make_pack
from wordpacks.history import Action
from wordpacks.library import indexing
from wordpacks.models import Pack, PackSummary, Pair, SearchTerm


def new(pack):
    return Pair(pack=pack, word_a="Polar bear", word_b="Yak", key="new")


def changed(pack, **values):
    pair = pack.pairs.earliest("pk")
    vars(pair).update(values)
    return pair


WRITES = {
    "create": lambda one, two: new(one).save(),
    "save": lambda one, two: changed(one, word_a="Sorbet").save(),
    "move": lambda one, two: changed(one, pack_id=two.pk).save(),
    "adopt": lambda one, two: two.pairs.add(changed(one)),
    "delete": lambda one, two: changed(one).delete(),
    "bulk create": lambda one, two: Action("Test").add([new(one), new(two)]),
    "bulk create, no ids": lambda one, two: Pair.objects.bulk_create(
        [new(one)], ignore_conflicts=True
    ),
    "bulk update": lambda one, two: Pair.objects.bulk_update(
        [changed(one, word_b="Pie")], ["word_b"]
    ),
    "bulk move": lambda one, two: one.pairs.update(pack=two),
    "retire": lambda one, two: Pair.objects.playable().update(is_retired=True),
    "bulk delete": lambda one, two: one.pairs.all().delete(),
    "delete a pack": lambda one, two: Pack.objects.filter(pk=one.pk).delete(),
    "rename a pack": lambda one, two: Pack.objects.filter(pk=one.pk).update(name="First"),
}


@pytest.fixture
def packs(db):
    return make_pack("one", "Ice cream/Cake", "Tea"), make_pack("two", "Cat/Dog")


def assert_true_to_the_pairs():
    assert sorted(SearchTerm.objects.values_list("pack", "pair", "text")) == sorted(
        (pair.pack_id, pair.pk, term)
        for pair in Pair.objects.filter(is_retired=False)
        for word in filter(None, (pair.word_a, pair.word_b))
        for term in indexing.terms_of(word)
    )
    for pack in Pack.objects.with_pair_counts():
        assert pack.pair_count == pack.pairs.filter(is_retired=False).count()


@pytest.mark.parametrize("write", WRITES)
def test_every_kind_of_write_keeps_what_is_derived_true_and_makes_a_new_edition(packs, write):
    before = indexing.edition()
    assert indexing.edition() == before
    WRITES[write](*packs)
    assert_true_to_the_pairs()
    assert indexing.edition() != before


def test_migrating_derives_everything_afresh(packs):
    SearchTerm.objects.update(text="outdated")
    PackSummary.objects.update(pair_count=9)
    indexing.rebuild_after_migrating(apps, plan=["a migration"])
    assert_true_to_the_pairs()


def test_a_term_starts_at_each_word():
    assert indexing.terms_of("Crème brûlée") == {"creme", "cremebrulee", "brulee"}
    assert indexing.terms_of("?!") == {"?!"}
