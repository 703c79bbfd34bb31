from collections import Counter
from random import Random

import pytest
from django.http import QueryDict

from game.engine.cautions import Caution, cautions_about
from game.engine.options import Options
from game.engine.state import Game
from game.engine.twists import imposters_among
from tests.game.phone import make_pack
from wordpacks.models import Pair
from wordpacks.pages.cutouts import Cutout, deal_round, deal_rounds
from wordpacks.pages.forms import CutoutsForm


@pytest.fixture
def pack(db):
    return make_pack("water", "Sea/Lake", "Island")


def deal(pack, seed, **choices):
    options = {"rounds": 5, "players": 5, "imposters": 2, "is_classic": False, **choices}
    return deal_rounds(pack, rng=Random(seed), **options)


def test_undercover_gives_imposters_the_other_word_and_skips_single_words(pack):
    [cards] = deal(pack, 0)
    assert Counter(cards) in [
        {Cutout(common, is_imposter=False): 3, Cutout(odd, is_imposter=True): 2}
        for common, odd in (("Sea", "Lake"), ("Lake", "Sea"))
    ]


def test_classic_gives_imposters_no_word_and_deals_each_pair_once(pack):
    rounds = deal(pack, 0, is_classic=True)
    assert [[card.word for card in cards if card.is_imposter] for cards in rounds] == [["", ""]] * 2
    assert {card.word for cards in rounds for card in cards} in (
        {"", "Island", "Sea"},
        {"", "Island", "Lake"},
    )


def test_any_place_on_the_page_and_either_word_can_be_the_imposters(pack):
    seen = {
        (place, card.word)
        for seed in range(100)
        for place, card in enumerate(deal(pack, seed, imposters=1)[0])
        if card.is_imposter
    }
    assert len(seen) == 5 * 2


@pytest.mark.parametrize("players", range(3, 21))
def test_printed_cards_count_imposters_and_warn_as_the_game_does(players):
    for imposters in ["auto", *range(1, players)]:
        chosen = "" if imposters == "auto" else imposters
        form = CutoutsForm(QueryDict(f"players={players}&imposters={chosen}"))
        options = Options(imposters=imposters)
        game = Game(on_one_phone=True, options=options)
        assert form.is_valid()
        assert form.cleaned_data["imposters"] == imposters_among(options, players)
        assert form.one_miss_ends_round() == (
            Caution.ONE_MISS_ENDS_ROUND in cautions_about(game, players)
        )


@pytest.mark.parametrize("is_classic", [False, True])
def test_each_word_keeps_its_own_picture(is_classic):
    pair = Pair(word_a="Cat", emoji_a="🐱", word_b="Dog", emoji_b="🐶")
    for seed in range(8):
        cards = deal_round(pair, players=3, imposters=1, is_classic=is_classic, rng=Random(seed))
        assert all(
            card.picture == {"Cat": "🐱", "Dog": "🐶", "": "🤫"}[card.word] for card in cards
        )
