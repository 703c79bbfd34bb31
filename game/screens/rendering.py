"""Boards, panels and cards as HTML, in the active language."""

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from game.engine import constants
from game.screens.boards import Board
from game.screens.cards import Card
from game.screens.panels import Panel


def fragment(template: str, **context: object) -> SafeString:
    """Render without a request, so that nothing personal can slip into shared HTML."""
    return mark_safe(render_to_string(template, {"rules": constants, **context}))  # noqa: S308


def render_board(board: Board) -> SafeString:
    return fragment("table/board.html", board=board, room=None)


def render_panel(panel: Panel, hidden_fields: str = "") -> SafeString:
    """`hidden_fields` go into every form. The shared phone needs them to work without scripts."""
    return fragment("table/panel.html", panel=panel, seat=None, hidden_fields=hidden_fields)


def render_card(card: Card) -> SafeString:
    return fragment("table/card_face.html", card=card)
