"""The setup page keeps what was chosen, shows it, and says what will not happen."""

import re

import pytest

from game.storage import shelves
from tests.game.phone import make_pack
from tests.markup import Page
from wordpacks.models import Pack


def ticked(response, name):
    return [a.get("value") for a in Page(response).find("input", name=name, checked=None)]


def pressed(response):
    return [a["value"] for a in Page(response).find("button", **{"aria-pressed": "true"})]


def row(response, name):
    return re.search(
        rf'(?s)id="setting-{name}".*?class="setting-value"[^>]*>(.*?)<', response.text
    )[1]


@pytest.mark.parametrize("preset", ["party", "rulebook"])
@pytest.mark.parametrize("players", [5, ""])
def test_a_preset_keeps_the_pack_and_the_timer_even_beside_a_mistake(phone, preset, players):
    page = phone.set_up(preset=preset, players=players, packs="en/food", discussion_minutes=2)
    assert (ticked(page, "packs"), ticked(page, "discussion_minutes")) == (["en/food"], ["2"])
    assert pressed(page) == [preset]
    assert Page(page).find("form", id="setup", **{"data-unsaved": None})


def test_a_form_that_comes_back_shows_the_preset_of_what_was_sent(phone):
    assert pressed(phone.set_up(mode="classic", players=2)) == []
    assert not Page(phone.client.get("/play/setup/")).find("form", **{"data-unsaved": None})


def test_folded_rows_show_all_that_differs_from_the_default(phone):
    assert row(phone.client.get("/play/setup/"), "more") == ""
    page = phone.set_up(
        preview="", name_2="<Ben>", language="es", difficulties="hard", mode="classic", hint="on",
        strict="on", last_chance=False, match_length=3,
    )  # fmt: skip
    assert row(page, "players") == "5, &lt;Ben&gt;"
    assert row(page, "words") == "Random mix, Language of the words: Español, Difficulty: Hard"
    assert row(page, "imposters") == "Automatic, Hint"
    assert row(page, "more") == "Rounds to play: 3 rounds, Last chance: off, Lock cards with a PIN"


def test_an_idle_option_is_pointed_out_once_before_the_game_starts(phone):
    page = Page(phone.set_up(told="", twists="mr_white", players=4))
    assert "no Mr White with fewer than 5 players" in page.text
    [told] = page.find("input", name="told")
    assert phone.set_up(told=told["value"], twists="mr_white", players=4).status_code == 302


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        ({"players": 21}, "players"),
        ({"name_1": "Zoë", "name_3": "ZOË"}, "name_3"),
        ({"name_2": "x" * 21}, "name_2"),
        ({"imposters": 5}, "imposters"),
        ({"difficulties": "hard"}, "packs"),
        ({"packs": "en/food", "language": "es"}, "packs"),
    ],
)
def test_an_error_marks_its_field(phone, fields, at_fault):
    page = Page(phone.set_up(**fields))
    marked = page.find("input", **{"aria-invalid": "true"})
    assert {field["name"] for field in marked} == {at_fault}
    assert page.find("p", id=marked[0]["aria-describedby"])


def test_a_pack_follows_the_words_into_a_language_that_has_it(phone):
    make_pack("food", "Pan/Tostada", language="es")
    phone.set_up(packs="en/food", language="es")
    assert (phone.game.options.language, phone.game.options.packs) == ("es", ("food",))


def test_a_pack_that_is_gone_is_named_however_it_was_chosen(phone):
    make_pack("movies", "Jaws/Alien")
    phone.set_up(packs="en/movies")
    Pack.objects.filter(slug="movies").update(is_draft=True)
    for response, slug in (
        (phone.client.get("/play/setup/"), "movies"),
        (phone.client.get(phone.path + "setup/"), "movies"),
        (phone.client.get("/play/setup/?pack=nope"), "nope"),
        (phone.set_up(preset="kids"), "kids-easy"),
    ):
        assert f"The pack “{slug}” isn’t available" in Page(response).text
    assert "no longer available" in Page(phone.quick_play(pack="movies")).text


@pytest.mark.parametrize("link", ["pack=tapas&language=es", "pack=tapas"])
def test_a_packs_link_works_for_a_visitor_who_reads_another_language(phone, link):
    make_pack("tapas", "Pan/Tostada", language="es")
    assert "pack=tapas&amp;language=es" in phone.client.get("/es/words/tapas/").text
    page = phone.client.get(f"/play/setup/?{link}")
    assert (page["Content-Language"], ticked(page, "packs")) == ("en", ["es/tapas"])


def test_words_and_numbered_names_follow_a_switch_of_language(phone):
    make_pack("tapas", "Pan/Tostada", language="es")
    phone.set_up(players=3, name_2="Ben")
    phone.client.get("/language/es/")
    assert ticked(phone.client.get("/play/setup/"), "language") == ["es"]
    phone.quick_play(3)
    assert shelves.read(phone.browser).names == ("Jugador 1", "Ben", "Jugador 3")


def test_words_chosen_in_another_language_stay_in_it(phone):
    make_pack("tapas", "Pan/Tostada", language="es")
    phone.set_up(language="es")
    assert ticked(phone.client.get("/play/setup/"), "language") == ["es"]


def test_quick_play_has_a_page_of_its_own(phone):
    assert Page(phone.client.get("/play/start/")).find("form", action="/play/start/")
    assert Page(phone.quick_play(21)).find("input", value="21", **{"aria-invalid": "true"})


@pytest.fixture
def questions(db):
    for slug in ("who", "kids-questions"):
        make_pack(slug, f"Who snores, {slug}?/Who sings, {slug}?", kind="questions")


def test_odd_question_keeps_what_it_ignores_and_says_nothing_of_it(phone, questions):
    chosen = {"packs": "en/food", "hint": "on", "last_chance": False}
    chosen |= {"mode": "odd_question", "question_packs": "en/who", "twists": "jester"}
    page = phone.set_up(preview="", **chosen)
    assert [row(page, name) for name in ("words", "imposters", "more")] == ["Who", "Automatic", ""]
    assert phone.set_up(told="", **chosen).status_code == 302
    options = phone.game.options
    assert (options.question_packs, options.twists) == (("who",), ("jester",))
    assert (options.packs, options.hint, options.last_chance) == (("food",), True, False)


def test_only_the_packs_in_play_must_be_in_the_language_of_the_words(phone, questions):
    make_pack("quien", "¿Quién ronca?/¿Quién canta?", kind="questions", language="es")
    assert phone.set_up(mode="odd_question", language="es", packs="en/food").status_code == 302
    page = Page(phone.set_up(mode="odd_question", language="es", question_packs="en/who"))
    assert {a["name"] for a in page.find("input", **{"aria-invalid": "true"})} == {"question_packs"}


def test_a_mistake_is_shown_even_in_a_field_that_the_game_ignores(phone, questions):
    page = phone.set_up(mode="odd_question", one_word_clues="maybe")
    [hiding] = re.findall(r'<div class="dropdown"([^>]*)>\s*<label[^>]*>Clue length', page.text)
    assert (page.status_code, hiding) == (422, "")


@pytest.mark.parametrize(
    ("text", "cautions"),
    [
        ("Tea / Coffee", ["no_own_hints"]),
        ("Tea / Coffee\nCat / Dog (hint: Pet)", ["few_own_hints"]),
        ("Cat / Dog (hint: Pet)", []),
    ],
)
def test_setup_says_what_own_words_lack(phone, text, cautions):
    my_words = phone.client.post("/lists/new/", {"words": text}).url.split("/")[2]
    page = Page(phone.set_up(preview="", mode="classic", hint="on", lists=my_words))
    assert [a["data-caution"] for _, a in page.elements if "data-caution" in a] == cautions
