"""Rooms. Players without browsers make the moves, and a page looks over a player's shoulder."""

from itertools import cycle

from playwright.sync_api import Page

from harness.players import Party, Player
from harness.waiting import wait_until
from rooms.engine.constants import REACTIONS
from scripts.screens import moves
from scripts.screens.camera import LAPTOP, TELEVISION, Camera

CLUES = ("morning", "warm and sweet", "grandma", "Sunday", "round", "sticky", "café", "shared")
CHAT = ("That was very vague", "Who, me?", "It’s definitely not me 😇")


class Shoot:
    """The host's phone and the big screen, photographed together."""

    def __init__(self, camera: Camera, party: Party) -> None:
        self.camera, self.party = camera, party
        for player, name in zip(party, moves.NAMES, strict=False):
            party.host.do("rename", player=player.id, name=name)
        self.host = self.phone_of(party.host)
        self.screen = camera.open(f"/r/{party.code}/screen/")

    def phone_of(self, player: Player) -> Page:
        page = self.camera.open("/robots.txt")
        cookies = {**player.http.cookies, "django_language": self.camera.language}.items()
        page.context.add_cookies(
            [{"name": name, "value": value, "url": self.camera.url} for name, value in cookies]
        )
        page.goto(f"/r/{self.party.code}/")
        return page

    def phone(self, name: str, page: Page | None = None) -> None:
        self.camera.shoot(self._caught_up(page or self.host), name)

    def both(self, name: str) -> None:
        self.phone(name)
        self.camera.shoot(self._caught_up(self.screen), f"screen-{name}", (TELEVISION, LAPTOP))

    def _caught_up(self, page: Page) -> Page:
        self.party.agree()
        table, revision = page.locator("#table"), self.party.host.revision
        wait_until(lambda: int(table.get_attribute("data-revision") or 0) >= revision, "an update")
        return page


def eight_players(camera: Camera) -> None:
    """Getting in, and a round on the default rules."""
    with Party(camera.url, size=8) as party:
        visitor = camera.open("/r/new/")
        camera.shoot(visitor, "create")
        visitor.goto("/r/?code=NOROOM")
        camera.shoot(visitor, "missing")
        visitor.goto(f"/r/{party.code}/")
        camera.shoot(visitor, "join")

        shoot = Shoot(camera, party)
        shoot.both("lobby")
        for sheet in ("setup", "players"):
            moves.open_sheet(shoot.host, sheet)
            shoot.phone(sheet)
            shoot.host.keyboard.press("Escape")
        party.play_to("dealing")
        for player in party[2:]:
            party.do(player, "ready")
        shoot.both("dealing")
        party.play_to("clues")
        for _ in range(3):
            party.do(party.host, "end_turn")
        shoot.both("clues")
        moves.show_card(shoot.host)
        shoot.phone("card")
        shoot.host.keyboard.press("Escape")
        party.play_to("voting")
        vote(party, party[:4], party.imposter(), party[-1])
        shoot.both("vote")
        shoot.host.click("#to-menu")
        shoot.host.click("#start-crossing")
        shoot.host.click(".trust:visible >> nth=0")
        shoot.phone("crossing-off")
        party.play_to("last_chance")
        shoot.both("last-chance")
        party.do(_whose_turn(party), "pass_last_chance")
        shoot.both("verdict")
        party.play_to("result")
        shoot.both("result")


def thirty_players(camera: Camera) -> None:
    """A large room that plays apart: typed clues, chat, timers and predictions."""
    options = dict.fromkeys(("large_room", "chat", "predictions"), "on") | {"clues": "typed"}
    with Party(camera.url, size=30, turn_seconds=60, discussion_minutes=5, **options) as party:
        shoot = Shoot(camera, party)
        shoot.both("lobby")
        for player, text in zip(party, CHAT, strict=False):
            party.do(player, "say", text=text)
        for player, emoji in zip(party[3:], REACTIONS, strict=False):
            party.do(player, "react", emoji=emoji)
        party.play_to("clues")
        for number, clue in zip(range(26), cycle(CLUES)):
            text = clue if number < len(CLUES) else f"{clue[:4]} {number}"
            _whose_turn(party).ask("give_clue", text=text)
            party.agree()
        shoot.both("clues")
        shoot.phone("typing", shoot.phone_of(_whose_turn(party)))
        party.play_to("discussion")
        shoot.both("discussion")
        party.play_to("voting")
        vote(party, party[:12], party[1], party[2])
        shoot.both("vote")
        vote(party, party[12:], party[-1], party[2])
        if party.host.phase == "last_chance":
            party.do(_whose_turn(party), "pass_last_chance")
        shoot.both("verdict")
        party.play_to("result")
        shoot.both("result")


def _whose_turn(party: Party) -> Player:
    players: list[Player] = list(party)
    return next(player for player in players if player.has_turn)


def vote(party: Party, voters: list[Player], suspect: Player, fallback: Player) -> None:
    if fallback is suspect:
        fallback = party[0]
    for voter in voters:
        party.do(voter, "cast_ballot", target=(fallback if voter is suspect else suspect).id)
