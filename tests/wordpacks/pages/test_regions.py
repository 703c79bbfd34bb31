"""The public pages show, roll and print the visitor's own words."""

import pytest

from tests.game.phone import make_pack
from tests.markup import Page


@pytest.fixture(autouse=True)
def birds(db):
    pack = make_pack("birds", "Parakeet/Parrot", "Budgie/Parrot")
    pack.pairs.filter(word_a="Parakeet").update(region="us")
    pack.pairs.filter(word_a="Budgie").update(region="uk")
    return pack


@pytest.mark.parametrize("path", ["/words/birds/", "/words/birds/print/", "/generator/"])
@pytest.mark.parametrize(
    ("language", "query", "is_british"),
    [("en", "", False), ("en-GB", "", True), ("en-GB", "us", False), ("en-GB", "spain", True)],
)
def test_a_page_follows_the_browser_unless_it_is_asked(client, path, language, query, is_british):
    text = client.get(path, {"region": query}, headers={"accept-language": language}).text
    assert ("Budgie" in text, "Parakeet" in text) == (is_british, not is_british)


def test_a_pack_counts_only_the_pairs_that_it_shows(client):
    for path in ("/words/", "/words/birds/"):
        response = client.get(path)
        assert "1 pair" in Page(response).text
        assert "Accept-Language" in response["Vary"]


def test_a_search_leads_to_the_region_that_has_the_word(client):
    assert "/words/birds/?region=uk" in client.get("/words/?q=budgie").text


def test_fan_packs_are_listed_apart_and_left_out_of_the_generators_mix(client, birds):
    birds.fan = True
    birds.save()
    make_pack("food", "Rice/Pasta")
    for path in ("/words/", "/generator/"):
        common, _title, for_fans = Page(client.get(path)).text.partition("Fan packs")
        assert ("Birds" in common, "Birds" in for_fans) == (False, True)


def test_a_printed_classic_imposter_has_a_picture_if_the_others_do(client, birds):
    assert "🤫" not in client.get("/words/birds/print/?mode=classic").text
    birds.pairs.update(emoji_a="🐦", emoji_b="🦜")
    assert client.get("/words/birds/print/?mode=classic").text.count("🤫") == 1
