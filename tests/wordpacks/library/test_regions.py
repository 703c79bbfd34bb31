import pytest

from tests.game.phone import make_pack
from wordpacks.library.regions import region_for
from wordpacks.library.twins import Twins
from wordpacks.models import Pair


@pytest.mark.parametrize(
    ("header", "language", "region"),
    [
        ("", "en", "us"),
        ("en", "en", "us"),
        ("en-CA,en-GB;q=0.8", "en", "us"),
        ("EN-gb", "en", "uk"),
        ("de-DE,de;q=0.9,en-IE;q=0.5", "en", "uk"),
        ("es-US,en-GB;q=0.5", "en", "uk"),
        ("en-GB;q=0", "en", "us"),
        ("en-GB;;;", "en", "us"),
        ("es", "es", "latin-america"),
        ("es-419", "es", "latin-america"),
        ("es-ES,es;q=0.9", "es", "spain"),
        ("ca-ES,es;q=0.9", "es", "spain"),
        ("fr-CA", "fr", ""),
    ],
)
def test_the_browsers_languages_name_a_region(header, language, region):
    assert region_for(header, language) == region


def test_a_choice_counts_only_in_its_own_language():
    assert region_for("es-ES", "es", "latin-america") == "latin-america"
    assert region_for("es-ES", "es", "uk") == "spain"


@pytest.mark.parametrize(
    ("british", "american", "are_twins"),
    [
        (("Budgie", "Parrot", "Caged"), ("Parakeet", "Parrot", "A pet"), True),
        (("Lorry", "Caravan", "On the road"), ("Truck", "Camper", "On the road"), True),
        (
            ("What colour is your door?", "What colour is your car?", ""),
            ("What color is your door?", "What color is your car?", ""),
            True,
        ),
        (("Cricket", "Rounders", "A bat"), ("Prom", "Homecoming", "A dance"), False),
    ],
)
def test_twins_are_known_by_their_likeness(db, british, american, are_twins):
    pack = make_pack("mixed", "Parrot/Toucan")
    first, second = (
        Pair.objects.create(pack=pack, word_a=a, word_b=b, hint=hint, region=region)
        for region, (a, b, hint) in (("uk", british), ("us", american))
    )
    assert Twins(pack.pk).of(first.key) == [second.key] * are_twins
