from collections import Counter
from random import Random

import pytest

from game.engine.state import Game
from game.engine.words import Pair, Word
from game.storage import lists
from game.storage.deck import StoredDeck
from tests.game.phone import make_pack
from wordpacks import models
from wordpacks.quality.entries import Entry


def dealt(phone):
    deal = phone.deal
    return "/".join(sorted(word.text for word in (deal.word, deal.other_word) if word))


def deals(phone, count):
    seen = [dealt(phone)]
    for _ in range(count - 1):
        phone.do("scrap_round")
        seen.append(dealt(phone))
    return seen


def test_the_random_mix_is_the_published_family_safe_pairs_of_one_language(phone):
    make_pack("draft", "Cat/Dog", is_draft=True)
    make_pack("late-night", "Gin/Rum", family_safe=False)
    make_pack("comida", "Taco/Tapa", language="es")
    make_pack("singles", "Lion")
    make_pack("retired", "Fax/Pager").pairs.update(is_retired=True)
    phone.quick_play()
    assert set(deals(phone, 6)) == {"Pancake/Waffle"}


def test_no_pair_comes_back_early_from_any_pack_or_in_a_later_game(phone):
    make_pack("more", "Waffle/Pancake", "Cat/Dog", "Gin/Rum", "Bus/Tram")
    phone.quick_play()
    seen = deals(phone, 2)
    phone.quick_play()
    seen += deals(phone, 3)
    assert len(set(seen[:4])) == 4
    assert seen[4] != seen[3]


def test_single_words_are_dealt_in_classic(phone):
    make_pack("singles", "Lion")
    phone.set_up(packs="en/singles", mode="classic", hint="on")
    assert Counter(phone.pass_round()) == {"Lion": 4, None: 1}


def test_difficulty_filters_the_packs(phone):
    make_pack("tricky", "Moth/Butterfly").pairs.update(difficulty="hard")
    phone.set_up(difficulties="hard")
    assert set(deals(phone, 4)) == {"Butterfly/Moth"}


@pytest.mark.parametrize(
    ("packs", "pool"), [([], {"Mum/Nan"}), (["en/food"], {"Mum/Nan", "Pancake/Waffle"})]
)
def test_own_words_are_dealt_alone_or_with_packs(phone, packs, pool):
    my_words = lists.add_to_my_words(phone.browser, [Entry("Mum", "Nan")])
    phone.set_up(lists=my_words.pk, packs=packs)
    assert set(deals(phone, 4)) == pool


def test_an_edit_shows_in_the_next_deal_and_never_in_a_live_round(phone):
    phone.quick_play()
    pair = models.Pair.objects.get()
    pair.word_a, pair.word_b = "Crumpet", "Muffin"
    pair.save()
    assert set(phone.pass_round()) == {"Pancake", "Waffle"}
    phone.do("scrap_round")
    assert dealt(phone) == "Crumpet/Muffin"


def test_a_round_outlives_its_pack_and_the_next_deal_says_why_it_cannot(phone, food):
    phone.quick_play()
    food.delete()
    assert "The civilians win" in phone.catch_imposter()
    assert "no words to deal" in phone.do("start_round")


def test_the_losers_pair_joins_my_words_and_this_games_pool(phone):
    phone.set_up(packs="en/food", loser_adds_pair="on")
    phone.catch_imposter()
    phone.do("add_pair", word_a="Mum", word_b="Nan")
    assert lists.entries_of(lists.my_words(phone.browser)) == [Entry("Mum", "Nan")]
    phone.do("start_round")
    assert dealt(phone) == "Mum/Nan"


def test_a_trick_round_takes_different_words_from_the_pack_that_was_dealt(db):
    pack = make_pack("pets", "Cat/Dog", "dog/Hamster", "Parrot")
    make_pack("drinks", "Gin/Rum")
    pair = Pair(Word("Cat"), Word("Dog"), source=pack.pairs.get(word_a="Cat").pk)
    words = StoredDeck("").words_near(Game(on_one_phone=True), pair, 9, Random(0))
    assert sorted(word.text.lower() for word in words) == ["cat", "dog", "hamster", "parrot"]
