"""A whole Party mix on one phone, in whatever order its games come."""

from random import Random

from playwright.sync_api import Page

from scripts.screens import moves
from scripts.screens.camera import Camera
from scripts.screens.moves import go_on, send, tap


def one_phone(camera: Camera) -> None:
    page = camera.open()
    page.click("button[value=party_mix]")
    rng, seen, number = Random(0), set(), 1
    while (phase := page.locator("[data-phase]").first.get_attribute("data-phase")) != "podium":
        if has_card := page.locator("[data-toggle]:visible").count():
            moves.show_card(page)
        screen = f"{number}-{'card' if has_card else phase}"
        if screen not in seen:
            seen.add(screen)
            camera.shoot(page, screen)
        _move(page, phase, rng)
        number += phase == "result"
    camera.shoot(page, "podium")


def _move(page: Page, phase: str | None, rng: Random) -> None:
    if phase == "voting":
        page.check("input.vote >> nth=0")
        tap(page.locator("#ballot button"))
    elif phase == "last_chance":
        send(page, "pass_last_chance")
    elif phase == "verdict" and page.locator("[value=reveal_imposters]").count():
        send(page, "reveal_imposters")
    else:
        if page.locator("#points").count():
            _draw(page, rng)
        for answer in page.locator("#actions [name=text]:visible").all():
            answer.fill(str(rng.randrange(20)))
        go_on(page)


def _draw(page: Page, rng: Random) -> None:
    paper = page.locator("#paper svg")
    for press in (page.mouse.down, None, page.mouse.up):
        paper.hover(position={"x": rng.randrange(20, 220), "y": rng.randrange(20, 220)})
        if press:
            press()
