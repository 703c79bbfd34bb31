"""The Spanish packs serve a table in Spain and one in Latin America equally well."""

import pytest

from tests.wordpacks.builtin.test_english import uses_of
from tests.wordpacks.builtin.test_packs import packs_in, word_pairs_in

SPAIN = """
aparcar bañador cacahuete camarero chándal coche coger fontanero fregona gafas gamba guisante
hucha mariquita mechero melocotón móvil ordenador patata penalti rotulador tiovivo vosotros zumo"""
LATIN_AMERICA = "alcancía arveja carro celular computadora durazno jugo maní mesero plomero"


def pairs_of(region):
    questions = [entry for pack in packs_in("es", "questions").values() for entry in pack]
    return [entry for entry in word_pairs_in("es") + questions if entry.region == region]


def test_no_pair_for_everyone_has_a_local_word():
    assert uses_of(f"{SPAIN} {LATIN_AMERICA}", pairs_of("")) == []


def test_no_latin_american_pair_has_a_word_of_spain():
    assert uses_of(SPAIN, pairs_of("latin-america")) == []


def test_150_featured_pairs_are_for_everyone():
    assert sum(entry.featured for entry in pairs_of("")) >= 150


@pytest.mark.parametrize("region", ["spain", "latin-america"])
def test_each_region_has_1000_word_pairs_and_100_with_pictures_for_children(region):
    def count(entries):
        return len({entry.key for entry in entries if entry.region in ("", region)})

    assert count(word_pairs_in("es")) >= 1000
    assert count(packs_in("es")["kids-easy"]) >= 100
