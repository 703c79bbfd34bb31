import random

import pytest

from tests.wordpacks.admin.gestures import make_pack, play
from wordpacks.models import Pair, Play
from wordpacks.quality.statistics import (
    Figures,
    Rate,
    concerns,
    figures_by,
    figures_of,
    needing_attention,
)


@pytest.mark.parametrize(
    ("hits", "total", "bound"), [(0, 0, 0), (0, 10, 0), (5, 10, 0.2366), (10, 10, 0.7225)]
)
def test_the_lower_bound_is_wilsons(hits, total, bound):
    assert Rate(hits, total).lower_bound == pytest.approx(bound, abs=1e-4)


@pytest.mark.parametrize(
    ("figures", "evidence"),
    [
        (Figures(dealt=1, disliked=20), []),
        (Figures(dealt=5, imposter_wins=5, redealt=1, disliked=3), []),
        (Figures(dealt=5, disliked=4), ["4 of 4 thumbs were down."]),
        (Figures(dealt=5, redealt=3), ["Players asked for a new deal in 3 of 5 deals."]),
        (Figures(dealt=9, imposter_wins=9), ["The imposters won 9 of 9 rounds."]),
        (Figures(dealt=22, civilian_wins=22), ["The civilians won 22 of 22 rounds."]),
        (Figures(dealt=6, guessed=6, guessed_right=6), ["6 of 6 last-chance guesses were right."]),
    ],
)
def test_a_concern_needs_enough_evidence(figures, evidence):
    assert [str(concern) for concern in concerns(figures)] == evidence


def test_ordinary_pairs_are_rarely_flagged_by_chance():
    rng = random.Random(1)

    def ordinary(dealt):
        wins, redealt, right, disliked = (
            sum(rng.random() < rate for _ in range(dealt)) for rate in (0.45, 0.04, 0.3, 0.2)
        )
        return Figures(dealt, dealt - wins, wins, redealt, dealt, right, dealt - disliked, disliked)

    assert sum(bool(concerns(ordinary(rng.randint(1, 30)))) for _ in range(2500)) < 10


@pytest.mark.django_db
def test_the_surest_trouble_comes_first_and_retired_or_deleted_pairs_are_left_out():
    pack = make_pack("Pets", ["A/B", "C/D", "E/F", "G/H"])
    mild, bad, retired, deleted = pack.pairs.order_by("pk")
    play(mild, 5, thumbs_down=1)
    for pair in (bad, retired, deleted):
        play(pair, 20, thumbs_down=1)
    Pair.objects.filter(pk=retired.pk).update(is_retired=True)
    deleted.delete()
    assert list(needing_attention()) == [bad.pk, mild.pk]


@pytest.mark.django_db
def test_the_database_sifts_out_no_pair_that_has_a_concern():
    rng, plays = random.Random(2), []
    for pair in make_pack("Many", [f"A{n}/B{n}" for n in range(60)]).pairs.all():
        weights, bias = [rng.random() ** 6 for _ in Play.Outcome], rng.random()
        for outcome in rng.choices(Play.Outcome.values, weights, k=rng.randint(3, 40)):
            right, down = int(rng.random() < bias), int(rng.random() > bias)
            votes = {"right_guesses": right, "thumbs_down": down, "thumbs_up": 1 - down}
            plays.append(
                Play(deal=len(plays), pair=pair, key=pair.key, outcome=outcome, guesses=1, **votes)
            )
    Play.objects.bulk_create(plays)
    judged = {pk: concerns(its) for pk, its in figures_by("pair", Play.objects.all()).items()}
    assert needing_attention() == {pk: found for pk, found in judged.items() if found}
    assert len({concern.symptom.limit for found in judged.values() for concern in found}) == 5


@pytest.mark.django_db(transaction=True)
def test_a_round_can_end_after_its_pair_was_deleted():
    pack = make_pack("Pets", ["Cat/Dog"])
    pair = pack.pairs.get()
    pack.pairs.all().delete()
    play(pair)
    assert figures_of("pair__pack", pack.pk) == Figures()
