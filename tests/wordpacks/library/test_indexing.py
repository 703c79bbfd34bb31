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
    assert_counted()


def assert_counted():
    for pack in Pack.objects.with_pair_counts():
        assert pack.pair_count == pack.pairs.filter(is_retired=False).count()


@pytest.mark.parametrize("write", WRITES)
def test_every_kind_of_write_keeps_what_is_derived_true_and_makes_a_new_version(packs, write):
    before = indexing.library_version()
    assert indexing.library_version() == before
    WRITES[write](*packs)
    assert_true_to_the_pairs()
    assert indexing.library_version() != before


def test_migrating_derives_everything_afresh(packs):
    SearchTerm.objects.update(text="outdated")
    PackSummary.objects.update(pair_count=9)
    indexing.rebuild_after_migrating(apps, plan=["a migration"])
    assert_true_to_the_pairs()


def test_a_term_starts_at_each_word():
    assert indexing.terms_of("Crème brûlée") == {"creme", "cremebrulee", "brulee"}
    assert indexing.terms_of("?!") == {"?!"}


@pytest.mark.parametrize("write", ["bulk create", "bulk move", "retire", "bulk delete"])
def test_a_large_write_is_counted_at_once_and_indexed_after_its_commit(
    packs, write, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(indexing, "MAX_INDEXED_AT_ONCE", 1)
    terms = list(SearchTerm.objects.values())
    with django_capture_on_commit_callbacks(execute=True):
        WRITES[write](*packs)
        assert list(SearchTerm.objects.values()) == terms
        assert_counted()
    assert_true_to_the_pairs()
    assert not PackSummary.objects.filter(unindexed_writes__gt=0).exists()


def test_counts_stay_true_while_terms_lag_and_a_restart_mends_the_terms(packs, monkeypatch):
    monkeypatch.setattr(indexing, "MAX_INDEXED_AT_ONCE", 1)
    WRITES["bulk move"](*packs)
    Pair.objects.get(word_a="Tea").delete()
    assert_counted()
    indexing.rebuild_after_migrating(apps, plan=[])
    assert_true_to_the_pairs()
