"""The English packs serve an American table and a British one equally well."""

import pytest
import regex

from tests.wordpacks.builtin.test_packs import packs_in
from wordpacks.languages import LANGUAGES

BRITISH = """
adverts aeroplane aluminium armour aubergine behaviour budgie candyfloss canteen centre cheque
chilli colour colourful cosy courgette crisps draught favourite fibre flatmate flavour grey
harbour honour jewellery ladybird lasagne licence liquorice litre lolly lorry maths metre
motorway mould mum nappy neighbour parlour petrol plough postbox pushchair pyjamas queue rubbish
rumour sandpit satnav savoury takeaway telly theatre traveller travelling tyre wellies
windscreen yoghurt"""
AMERICAN = """
airplane aluminum armor behavior center chili color colorful cozy crosswalk diaper eggplant
faucet favorite flashlight flavor gasoline gray harbor honor jewelry ladybug license licorice
liter math mold mom mustache neighbor pacifier pajamas parlor plow popsicle restroom rumor
sidewalk stroller takeout theater traveler traveling windshield zucchini"""
# A name is spelt the same everywhere.
NAMES = regex.compile("Grey's Anatomy|Jean Grey|Drivers License|Ladybug Cat Noir")

each_region = pytest.mark.parametrize("region", LANGUAGES["en"].regions)


def dealt_in(region, entries):
    return [entry for entry in entries if entry.region in ("", region)]


def every_pair():
    packs = packs_in("en") | packs_in("en", fan=True) | packs_in("en", "questions")
    return [entry for entries in packs.values() for entry in entries]


def uses_of(words, entries):
    """In all that players are shown. An alias is there for the other side's word."""
    local = regex.compile(r"\b\L<words>s?\b", regex.IGNORECASE, words=words.split())
    shown = {str(e): " ".join([*e.words, e.hint, *e.clues_a, *e.clues_b]) for e in entries}
    return [(pair, word) for pair in shown for word in local.findall(NAMES.sub("", shown[pair]))]


def test_no_pair_for_everyone_has_a_local_word_or_spelling():
    shared = [entry for entry in every_pair() if not entry.region]
    assert uses_of(BRITISH + AMERICAN, shared) == []


def test_no_american_pair_has_a_british_word_or_spelling():
    assert uses_of(BRITISH, [entry for entry in every_pair() if entry.region == "us"]) == []


@pytest.mark.parametrize("kind", ["words", "questions"])
def test_each_pack_is_about_the_same_size_in_both_regions(kind):
    for slug, entries in packs_in("en", kind).items():
        american, british = len(dealt_in("us", entries)), len(dealt_in("uk", entries))
        assert american == pytest.approx(british, rel=0.05), slug


@each_region
def test_each_word_pack_has_30_pairs_with_clue_lists(region):
    for slug, entries in packs_in("en").items():
        listed = [e for e in dealt_in(region, entries) if min(len(e.clues_a), len(e.clues_b)) >= 14]
        assert len(listed) >= 30, slug


@each_region
def test_500_pairs_are_drawable(region):
    pairs = [entry for entries in packs_in("en").values() for entry in dealt_in(region, entries)]
    assert sum(entry.drawable for entry in pairs) >= 500


def test_300_pairs_for_everyone_have_two_pictures_and_200_of_them_are_for_kids():
    pictured = {
        slug: sum(len({e.emoji_a, e.emoji_b} - {""}) == 2 for e in entries if not e.region)
        for slug, entries in packs_in("en").items()
    }
    assert sum(pictured.values()) >= 300
    assert pictured["kids-easy"] >= 200
