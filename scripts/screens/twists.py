"""Odd question and the twists, in rooms."""

from itertools import cycle

from game.engine.twists import TWISTS
from harness.players import Party
from scripts.screens.camera import Camera
from scripts.screens.rooms import Shoot, vote

ANSWERS = ("Seven", "About two and a half, on a very good day", "None at all", "12", "Too many")


def odd_question(camera: Camera) -> None:
    """Fifteen answers, and a vote that ends the round."""
    with Party(camera.url, size=15, mode="odd_question", imposters=1) as party:
        shoot = Shoot(camera, party)
        party.play_to("dealing")
        for player, answer in zip(party, cycle(ANSWERS)):
            if player is party[-1]:
                shoot.both("answering")
            party.do(player, "give_answer", text=answer)
        shoot.both("answers")
        party.play_to("voting")
        vote(party, party[1:], party.imposter(), party[-1])
        shoot.both("last-ballot")
        party.play_to("result")
        shoot.both("result")


def twists(camera: Camera) -> None:
    """A challenge, and new deals until one is a trick."""
    with Party(camera.url, size=6, twists=list(TWISTS)) as party:
        shoot = Shoot(camera, party)
        party.play_to("clues")
        shoot.both("challenge")
        party.play_to("result").play_to("dealing")
        while len({player.word() for player in party}) < len(party):
            party.do(party.host, "scrap_round")
        party.play_to("result")
        shoot.both("trick")
