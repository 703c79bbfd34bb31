"""A loser's pair: confirmed to its author, and dealt soon at a moment that nobody can foresee."""

from collections import Counter
from random import Random

import pytest

from game.engine import commands as c
from game.engine.refusals import Reason
from game.engine.words import WaitingPair, count_down
from tests.game.engine.test_losers import A, lost_by_a
from tests.game.phone import make_pack
from tests.rooms.views.phones import open_room
from wordpacks.models import Pair
from wordpacks.quality.pairs import find_pair_errors
from wordpacks.text.grammar import is_one_word

CONFIRMED = "It will be dealt within the next five rounds."


def waits(deals, adding_every):
    """How many deals each pair waited."""
    rng, waiting, found = Random(0), (), Counter()
    for deal in range(deals):
        if deal % adding_every == 0:
            waiting = (*waiting, WaitingPair(str(deal)))
        waiting = count_down(waiting, rng)
        due = [one for one in waiting if not one.deals_left]
        assert len(due) <= 1
        found.update(deal + 1 - int(one.key) for one in due)
        waiting = tuple(one for one in waiting if one.deals_left)
    assert len(waiting) < 5
    return {wait: count / found.total() for wait, count in found.items()}


def test_a_lone_pair_is_as_likely_in_each_of_the_next_five_rounds():
    assert waits(20_000, 5) == pytest.approx(dict.fromkeys(range(1, 6), 0.2), abs=0.03)


@pytest.mark.parametrize("adding_every", [1, 2, 3])
def test_pairs_that_keep_coming_are_neither_late_nor_foreseeable(adding_every):
    shares = waits(5000, adding_every)
    assert shares.keys() == {1, 2, 3, 4, 5}
    assert max(shares.values()) < 0.5


@pytest.mark.parametrize("corrected", [None, "Mum / Gran"])
def test_it_is_dealt_once_within_five_rounds_of_a_random_mix(owner, corrected):
    make_pack("many", *(f"Cat {n}/Dog {n}" for n in range(40)))
    Pair.objects.update(featured=True)
    owner.set_up(loser_adds_pair="on")
    owner.catch_imposter()
    page = owner.do("add_pair", word_a="Mum", word_b="Nanna")
    assert CONFIRMED in page
    assert "Nanna" not in page
    if corrected:
        owner.open("/play/words/").save(words=corrected)
    dealt = []
    for deal in range(10):
        owner.do("scrap_round" if deal else "start_round")
        dealt.append({owner.deal.word.text, owner.deal.other_word.text})
    pair = {"Mum", "Gran" if corrected else "Nanna"}
    assert (dealt[:5].count(pair), dealt.count(pair)) == (1, 1)


def test_in_a_room_only_its_author_is_told(food):
    host, *_ = phones = open_room(3)
    host.set_up(loser_adds_pair="on")
    host.do("start_round").do("start_clues")
    host.do("end_clues").do("open_vote")
    [imposter] = host.saved.room.game.phase.round.deal.imposters
    for phone in phones:
        innocent = next(other.id for other in phones if other is not phone)
        phone.do("cast_ballot", target=innocent if phone.id == imposter else imposter)
    [loser] = [phone for phone in phones if phone.id == imposter]
    if host.saved.room.game.phase.kind != "result":
        loser.do("pass_last_chance")
    loser.do("add_pair", word_a="Mum", word_b="Nanna")
    pages = {phone.id: phone.visit().text for phone in phones}
    assert [player for player, page in pages.items() if CONFIRMED in page] == [imposter]
    assert not any("Nanna" in page for page in pages.values())


@pytest.mark.parametrize(
    ("first", "second", "language", "is_one"),
    [
        ("Socks", "sock", "en", True),
        ("Mouse", "Mice", "en", True),
        ("Hot dogs", "hot dog", "en", True),
        ("Lápiz", "Lápices", "es", True),
        ("Cheval", "Chevaux", "fr", True),
        ("Baum", "Bäume", "de", True),
        ("New", "News", "en", False),
        ("Prince", "Princess", "en", False),
        ("Bus", "Bust", "en", False),
        ("C++", "C#", "en", False),
        ("Pâte", "Pâté", "fr", False),
        ("Gato", "Gata", "es", False),
        ("Schal", "Schale", "de", False),
    ],
)
def test_a_word_and_its_plural_are_one_word(first, second, language, is_one):
    assert is_one_word(first, second, language) is is_one_word(second, first, language) is is_one


def test_a_word_and_its_plural_are_refused_wherever_a_pair_is_typed(owner, food):
    socks = {"word_a": "Socks", "word_b": "sock"}
    assert lost_by_a().refusal(c.AddPair, by=A, **socks) is Reason.SAME_WORD_TWICE
    assert "same word twice" in owner.open().again(words="Tea / Coffee\nSocks / sock").text
    assert "same word twice" in owner.client.post("/offer/", socks | {"language": "en"}).text
    assert [error.code for error in find_pair_errors(Pair(pack=food, **socks))] == ["plural"]
    assert find_pair_errors(Pair.objects.create(pack=food, **socks)) == []
