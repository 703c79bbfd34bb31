"""Computer players: the offers to one and two, a first round alone, and the host's controls."""

from scripts.screens import moves
from scripts.screens.camera import PHONE, SMALL_PHONE, Camera

SIZES = (PHONE, SMALL_PHONE)


def alone_and_in_a_lobby(camera: Camera) -> None:
    page = camera.open()
    camera.shoot(page, "home")
    for count in ("2", "1"):
        page.fill("#players", count)
        camera.shoot(page, f"home-for-{count}", SIZES)
    page.click(".few-players:visible .button")
    page.locator("#lesson").wait_for()
    page.locator("#clue").wait_for(timeout=30_000)
    camera.shoot(page, "clue", SIZES)
    page.fill("#clue", "hmm")
    moves.go_on(page)
    page.locator("[data-phase=voting]").wait_for(timeout=30_000)
    camera.shoot(page, "vote", SIZES)
    page.locator(".vote:visible").first.click()
    page.locator("[data-phase=voting]").wait_for(state="detached")
    camera.shoot(page, "verdict", SIZES)
    while not page.locator("[data-phase=result]").count():
        page.locator("#actions").wait_for()
        if (way_out := page.locator("#actions .quiet, .other-guesses button")).count():
            moves.tap(way_out.first)
    camera.shoot(page, "result")

    page = camera.open("/r/new/")
    page.fill("[name=name]", moves.NAMES[0])
    page.click(".action-bar .primary")
    page.locator("#fill-up").wait_for()
    camera.shoot(page, "lobby-short", SIZES)
    moves.tap(page.locator("#fill-up"))
    camera.shoot(page, "lobby")
    moves.open_sheet(page, "players")
    camera.shoot(page, "players", SIZES)
