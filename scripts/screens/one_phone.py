"""The home page, and games on one phone."""

from collections import Counter
from collections.abc import Iterator

from playwright.sync_api import Page

from scripts.screens import moves
from scripts.screens.camera import Camera
from scripts.screens.moves import go_on, send, tap

PUBLIC_PAGES = ("how-to-play", "rules", "words", "generator", "privacy", "nowhere")


def site(camera: Camera) -> None:
    page = camera.open()
    camera.shoot(page, "home")
    page.click(".masthead [data-opens]")
    camera.shoot(page, "rules-sheet")
    prefix = "" if camera.language == "en" else f"/{camera.language}"
    for path in PUBLIC_PAGES:
        page.goto(f"{prefix}/{path}/")
        camera.shoot(page, path)


def eight_players(camera: Camera) -> None:
    """A whole match on the default rules."""
    page = camera.open("/play/setup/")
    camera.shoot(page, "setup")
    _fill_setup(page, 8, match_length="3", discussion_minutes="2")
    camera.shoot(page, "setup-unfolded")
    page.click(".action-bar .primary")
    imposters, civilians, word = _deal(camera, page)
    camera.shoot(page, "clues")
    go_on(page)
    camera.shoot(page, "discussion")
    go_on(page)
    page.check("input.vote >> nth=0")
    camera.shoot(page, "vote")
    _vote_out(page, civilians[0])
    camera.shoot(page, "verdict")
    for _ in range(3):
        go_on(page)
    _vote_out(page, imposters[0])
    camera.shoot(page, "last-chance")
    page.fill("#guess", word)
    tap(page.locator("form:has(#guess) .primary"))
    camera.shoot(page, "result")
    for _ in range(2):
        go_on(page)
        while page.locator("input.vote").count() == 0:
            go_on(page)
        send(page, "close_vote")
        send(page, "reveal_imposters")
    go_on(page)
    camera.shoot(page, "podium")
    moves.open_sheet(page, "players")
    camera.shoot(page, "players")
    page.goto("/")
    camera.shoot(page, "home")


def three_players(camera: Camera) -> None:
    """Picture cards, PINs, secret ballots and a loser who adds a pair."""
    page = camera.open("/play/setup/?pack=kids-easy")
    _fill_setup(page, 3, mode="classic", hint=True, strict=True, group_vote="False")
    moves.choose(page, loser_adds_pair=True)
    page.click(".action-bar .primary")
    imposters, civilians, _ = _deal(camera, page, every_card=True)
    page.click(".aside summary >> nth=0")
    camera.shoot(page, "look-again")
    go_on(page)
    camera.shoot(page, "ballot-hand-over")
    for voter in range(3):
        go_on(page)
        if voter == 0:
            camera.shoot(page, "ballot")
        suspect = page.locator(f'input.vote[value="{civilians[0]}"]')
        _vote_out(page, civilians[0] if suspect.count() else imposters[0])
    camera.shoot(page, "result")


def twenty_players(camera: Camera) -> None:
    """The longest names and words."""
    page = camera.open()
    moves.add_own_words(page, moves.LONG_PAIR)
    camera.shoot(page, "my-words")
    page.goto("/play/setup/")
    _fill_setup(page, 20, names=moves.NAMES[8:], lists=True)
    page.click(".action-bar .primary")
    imposters, _, _ = _deal(camera, page)
    camera.shoot(page, "clues")
    go_on(page)
    camera.shoot(page, "vote")
    _vote_out(page, imposters[0])
    send(page, "pass_last_chance")
    camera.shoot(page, "verdict")
    send(page, "reveal_imposters")
    camera.shoot(page, "result")


def _fill_setup(
    page: Page, players: int, names: list[str] = moves.NAMES, **options: str | bool
) -> None:
    moves.unfold_settings(page)
    page.fill("#players", str(players))
    for number, name in enumerate(names[:players], 1):
        page.fill(f"[name=name_{number}]", name)
    moves.choose(page, **options)


def _deal(camera: Camera, page: Page, every_card: bool = False) -> tuple[list[str], list[str], str]:
    """Pass the phone round. Returns the imposters, the civilians and the civilians' word."""
    page.locator("[data-phase=dealing]").wait_for()
    words = dict(_look_at_cards(camera, page, every_card))
    [(word, _)] = Counter(words.values()).most_common(1)
    civilians = [player for player in words if words[player] == word]
    return [player for player in words if player not in civilians], civilians, word


def _look_at_cards(camera: Camera, page: Page, every_card: bool) -> Iterator[tuple[str, str]]:
    for place in range(page.locator(".roster li").count()):
        player = page.input_value("#actions [name=player]")
        if place == 1:
            camera.shoot(page, "hand-over")
        if page.locator("#pin").count():
            for field in page.locator("#actions [type=password]").all():
                field.fill("1234")
        go_on(page)
        if place == 1:
            camera.shoot(page, "card-covered")
        yield player, moves.show_card(page)
        if place == 1 or every_card:
            camera.shoot(page, f"card-{place + 1}")
        go_on(page)


def _vote_out(page: Page, player: str) -> None:
    page.check(f'input.vote[value="{player}"]')
    tap(page.locator("#ballot button"))
