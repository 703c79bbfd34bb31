"""Drawn clues without JavaScript: what is dealt, the hint, and what the screens hold."""

import re
from random import Random

import pytest
from django.conf import settings

from game.engine import commands as c
from game.engine.phases import Clues
from game.screens.boards import board_of
from game.screens.rendering import render_board
from game.storage.deck import StoredDeck
from tests.game.cast import A, B, in_room
from tests.game.phone import make_pack
from tests.game.screens.test_secrecy import snapshot
from tests.game.storage.test_deck import deals
from tests.markup import Page
from wordpacks.models import Pair


@pytest.fixture
def animals(phone):
    make_pack("animals", "Lion/Tiger", "Instinct/Habit")
    Pair.objects.filter(word_a="Lion").update(drawable=True)


def is_ticked(response, name):
    [switch] = Page(response).find("input", name=name)
    return "checked" in switch


def test_only_drawable_pairs_are_dealt_in_a_trick_round_too(phone, animals):
    phone.set_up(clues="drawn")
    assert set(deals(phone, 4)) == {"Lion/Tiger"}
    deck = StoredDeck(phone.browser)
    near = deck.words_near(phone.game, deck.draw(phone.game, Random(0)), 9, Random(0))
    assert {word.text for word in near} == {"Lion", "Tiger"}


def test_packs_with_nothing_to_draw_get_a_caution_and_a_refusal(phone, animals):
    chosen = {"clues": "drawn", "packs": "en/food"}
    assert "won’t be dealt" in phone.set_up(**chosen, preview="").text
    assert "None of those words is marked as easy to draw" in phone.set_up(**chosen).text
    assert "won’t be dealt" not in phone.set_up(clues="drawn", preview="").text


@pytest.mark.parametrize(
    ("mode", "was_suggested", "is_sent", "is_on"),
    [
        ("classic", "false", False, True),
        ("classic", "true", False, False),
        ("undercover", "false", False, False),
        ("undercover", "true", "on", False),
    ],
)
def test_in_classic_the_hint_is_on_unless_switched_off(
    phone, animals, mode, was_suggested, is_sent, is_on
):
    phone.set_up(clues="drawn", mode=mode, hint=is_sent, hint_is_suggested=was_suggested)
    assert bool(phone.deal.hint) is is_on


def test_a_link_and_a_preset_switch_the_hint_on_too(phone, animals):
    phone.set_up(mode="classic")
    assert not is_ticked(phone.client.get("/play/setup/"), "hint")
    assert is_ticked(phone.client.get("/play/setup/?clues=drawn"), "hint")
    assert is_ticked(phone.set_up(clues="drawn", preset="rulebook"), "hint")


def test_a_phone_without_scripts_shows_the_picture_and_takes_a_typed_clue(phone, animals):
    phone.set_up(clues="drawn")
    phone.pass_round()
    assert "Type a clue instead" in phone.do("draw_stroke", points="1,2 3,4")
    assert "roar" in phone.do("give_clue", text="roar")
    assert "wasn’t understood" in phone.do("draw_stroke", points='1,2"><script>')
    assert phone.client.get(phone.path).text.count('d="M1,2 3,4h0"') == 1


def test_only_the_result_marks_the_imposters_strokes():
    table = in_room(clues="drawn").deal().to_clues()
    table.do(c.DrawStroke, by=A, points="1,1").do(c.DrawStroke, by=B, points="2,2")
    assert "marked" not in render_board(board_of(table.vote_out(A).game))
    result = render_board(board_of(table.guess("Toast").game))
    assert re.findall(r'id="marked\d+" d="M(.*?)h0"', result) == ["1,1"]


def test_two_laps_of_fifteen_players_longest_strokes_fit_a_30_kb_snapshot():
    rng, table, frames = Random(0), in_room(15, clues="drawn", imposters=1), []
    for player in table.game.members:
        table.do(c.Rename, player=player.id, name=f"Charlotte {player.id}")
    table.deal().to_clues()

    def measure():
        frames.append(len(snapshot(table.game, table.actor(table.host)).frame().encode()))

    while isinstance(table.phase, Clues):
        points = (f"{rng.randrange(100, 1000)},{rng.randrange(100, 1000)}" for _ in range(50))
        table.do(c.DrawStroke, by=table.phase.speaker, points=" ".join(points))
        measure()
    for move in (table.to_vote, lambda: table.vote_out(A), lambda: table.guess("Toast")):
        move()
        measure()
    assert max(frames) < 30_000, frames[-5:]


def test_every_pen_has_its_own_colour_which_shows_on_the_paper_of_both_themes():
    def brightness(colour):
        shares = [value / 255 for value in bytes.fromhex(colour.ljust(6, "f"))]
        red, green, blue = (((share + 0.055) / 1.055) ** 2.4 for share in shares)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    folder = settings.BASE_DIR / "static/css/table"
    pens = set(re.findall(r"--pen: #(\w+)", (folder / "pens.css").read_text()))
    papers = re.findall(r"--paper: #(\w+)", (folder / "drawing.css").read_text())
    assert (len(pens), len(papers)) == (30, 2)
    assert min(brightness(paper) / brightness(pen) for paper in papers for pen in pens) >= 3
