"""What the deck makes of question packs, featured pairs and clue lists."""

import pytest

from game.engine.options import Options
from game.engine.refusals import Reason, Refusal
from game.engine.state import Game
from game.engine.words import Pair, Word
from game.models import PhoneGame
from game.storage.deck import StoredDeck
from tests.game.phone import make_pack
from tests.game.storage.test_deck import deals
from tests.markup import Page
from wordpacks.models import Pack

SNORING, SINGING = "Who dances?/Who snores?", "Who hums?/Who sings?"


@pytest.fixture
def questions(phone):
    make_pack("who", SNORING, kind="questions")
    make_pack("music", SINGING, kind="questions")
    make_pack("late", "Who drinks?/Who swears?", kind="questions", family_safe=False)
    make_pack("soon", "Who cooks?/Who cleans?", kind="questions", is_draft=True)
    make_pack("quien", "¿Quién ronca?/¿Quién baila?", kind="questions", language="es")


def test_word_modes_deal_no_questions(phone, questions):
    phone.quick_play()
    assert set(deals(phone, 4)) == {"Pancake/Waffle"}
    assert phone.set_up(packs="en/who").status_code == 422


def test_odd_question_deals_the_published_family_safe_questions_of_its_language(phone, questions):
    phone.set_up(mode="odd_question", difficulties="hard")
    assert set(deals(phone, 5)) == {SNORING, SINGING}


def test_a_packs_play_button_chooses_the_mode_that_deals_it(phone, questions):
    page = Page(phone.client.get("/play/setup/?pack=who&language=en"))
    assert page.find("input", name="mode", value="odd_question", checked=None)
    assert page.find("input", name="question_packs", value="en/who", checked=None)
    phone.set_up(mode="odd_question", question_packs="en/who")
    assert set(deals(phone, 3)) == {SNORING}
    words = Pack.objects.of_words().get()
    page = Page(phone.client.get(f"/play/setup/?pack={words.slug}"))
    assert page.find("input", name="mode", value="undercover", checked=None)


def test_lists_and_losers_pairs_are_no_questions(phone):
    options = Options(mode="odd_question", lists=("mine",))
    game = Game(on_one_phone=True, options=options, added_pairs=(Pair(Word("Cat"), Word("Dog")),))
    with pytest.raises(Refusal) as refused:
        StoredDeck(phone.browser).check(game)
    assert refused.value.reason is Reason.NO_QUESTIONS


def test_the_mix_deals_featured_pairs_first_and_then_the_rest_without_a_repeat(phone):
    featured = {"Cat/Dog", "Gin/Rum", "Bus/Tram"}
    make_pack("lively", *featured).pairs.update(featured=True)
    make_pack("dull", "Dog/Cat", *(f"Fork {n}/Whisk {n}" for n in range(6)))
    phone.quick_play()
    seen = deals(phone, 13)
    assert set(seen[:3]) == featured
    assert len(set(seen[:10])) == 10
    assert set(seen[10:]) == featured


def test_clue_lists_stay_out_of_a_games_state(phone):
    Pack.objects.get().pairs.update(clues_a=["syrupy"], clues_b=["gridded"])
    phone.quick_play()
    state = str(PhoneGame.objects.get().state)
    assert "Pancake" in state
    assert "syrupy" not in state
