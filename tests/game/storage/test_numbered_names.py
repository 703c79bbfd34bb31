import re

from django.utils.translation import override

from game.engine.state import Game, Player
from game.offline.definitions import numbered_pattern
from game.storage.numbered_names import in_active_language, numbers_by_name


def in_spanish(*names):
    players = tuple(Player(n, name, face=n) for n, name in enumerate(names, start=1))
    with override("es"):
        game = in_active_language(Game(on_one_phone=True, players=players))
    return [player.name for player in game.players]


def test_only_numbered_names_are_translated():
    assert in_spanish("Player 1", "Agent 2", "Joueur 7") == ["Jugador 1", "Agent 2", "Jugador 7"]


def test_two_players_never_get_one_name():
    assert in_spanish("Player 1", "jugador 1") == ["Player 1", "jugador 1"]
    assert in_spanish("Player 1", "Spieler 1") == ["Jugador 1", "Spieler 1"]


def test_a_phone_without_signal_knows_every_numbered_name():
    assert all(re.match(numbered_pattern(), name) for name in numbers_by_name())
    assert not re.match(numbered_pattern(), "Agent 2")
