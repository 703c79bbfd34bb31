"""A mode, a clue style or a twist is its record and its template, and plays only where it says."""

import subprocess
from dataclasses import replace

import pytest
from django.conf import settings
from django.template import engines
from jinja2 import ChoiceLoader, DictLoader

from game.engine.clues import CLUE_STYLES
from game.engine.commands import SeatComputers
from game.engine.modes import MODES
from game.engine.options import Options
from game.engine.places import Place
from game.engine.refusals import Reason
from game.engine.rounds import Role
from game.engine.twists import TWISTS
from game.engine.twists.twist import Twist
from game.offline.definitions import definitions
from game.screens import records
from game.screens.boards import board_of
from game.screens.cards import card_of
from game.screens.cautions import notices_about
from game.screens.rendering import render_board, render_card
from tests.game.cast import A, E, in_room
from tests.game.phone import Phone, make_pack
from tests.markup import Page
from tests.rooms.views.phones import open_room

TEMPLATES = {
    "table/modes/duel.html": """
        {% set name, gist, summary = "Duel", "Two words", "A duel of words." %}
        {% set tip, who_gets_what, roles_rule = "On guard!", "One each.", "No roles." %}
    """,
    "table/clues/sung.html": """
        {% set name, doing, rulebook = "Sung clues", "Singing", "Sing your clue." %}
        {% macro form(panel, hidden_fields) %}{% endmacro %}
    """,
    "table/twists/mute.html": """
        {% set name, gist, rule, rulebook = "Mute", "Hush", "One is mute.", "A mute civilian." %}
        {% set card_note = "Say nothing." %}
        {% macro unmasked(name) %}{{ name }} was mute.{% endmacro %}
    """,
}


@pytest.fixture
def added(monkeypatch):
    """One more of each kind, which declares one phone and rooms and nothing else."""
    plays, jinja = {Place.ONE_PHONE, Place.ROOM}, engines["jinja2"].env
    monkeypatch.setattr(jinja, "loader", ChoiceLoader([jinja.loader, DictLoader(TEMPLATES)]))
    monkeypatch.setitem(MODES, "duel", replace(MODES["undercover"], key="duel", plays=plays))
    monkeypatch.setitem(
        CLUE_STYLES, "sung", replace(CLUE_STYLES["spoken"], key="sung", plays=plays)
    )
    mute = Twist(key="mute", plays=plays, role=Role("mute", is_imposter=False))
    monkeypatch.setitem(TWISTS, "mute", mute)
    records.read_templates.cache_clear()
    yield
    records.read_templates.cache_clear()


@pytest.mark.django_db
def test_setup_the_lobby_and_the_rules_page_are_made_from_the_records(added, client):
    make_pack("food", "Pancake/Waffle")
    chosen = {"mode": "duel", "clues": "sung", "twists": "mute"}
    setup = Page(client.get("/play/setup/"))
    assert all(setup.find("input", name=name, value=value) for name, value in chosen.items())
    phone = Phone()
    phone.set_up(**chosen)
    assert (phone.deal.mode, phone.deal.clue_style, len(phone.deal.roles)) == ("duel", "sung", 1)
    host = open_room()[0]
    host.set_up(**chosen)
    assert all(f'"badge">{name}<' in host.visit().text for name in ("Duel", "Sung clues", "Mute"))
    rules = client.get("/rules/").text
    assert all(text in rules for text in ("A duel of words.", "Sing your", "A mute civilian."))


def test_a_twists_role_is_on_its_card_and_in_the_result(added):
    table = in_room(mode="duel", twists=("mute",)).deal()
    assert "On guard!" in render_board(board_of(table.game))
    assert "Say nothing." in render_card(card_of(table.game, E, str(table.game.step)))
    assert "Eve</bdi> was mute." in render_board(board_of(table.catch(A).game))


def test_what_does_not_declare_that_it_plays_without_signal_needs_signal(added):
    known = definitions()
    needs = {(option, value) for option, value, _label in known["needSignal"]}
    assert {("mode", "duel"), ("clues", "sung"), ("twists", "mute")} <= needs
    assert not TEMPLATES.keys() & known["templates"].keys()


def test_what_does_not_declare_that_it_plays_with_computers_does_not(added):
    assert in_room(mode="duel").refusal(SeatComputers, count=1) is Reason.COMPUTERS_NEED_WORDS
    table = in_room(clues="sung", twists=("mute",)).do(SeatComputers, count=1)
    [notice] = notices_about(table.game, 6)
    assert "left out" in notice.text
    deal = table.deal().round.deal
    assert (deal.clue_style, deal.roles) == ("typed", {})


def test_a_mode_ignores_only_options_that_exist():
    assert all(hasattr(Options(), name) for mode in MODES.values() for name in mode.ignores)


@pytest.mark.parametrize("key", TWISTS)
def test_a_twist_is_named_in_few_source_files(key):
    sources = ("*.py", "*.js", "*.html", "*.css", "*.svg", ":!tests", ":!*/migrations/*")
    command = ["git", "grep", "-il", key.replace("_", ".\\?"), "--", *sources]
    files = subprocess.check_output(command, cwd=settings.BASE_DIR, text=True).split()
    assert 3 <= len(files) <= 8, files
