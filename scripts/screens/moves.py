"""What players do. Nothing here reads a label, so it works in every language."""

from playwright.sync_api import Locator, Page, expect

NAMES = [
    *("Ada", "Ben", "Cleo", "Dev", "Esme", "Femi", "Gus", "Hana"),
    *("Maximiliane-Theresia", "WWWWWWWWWWWWWWWWWWWW", "ليلى", "山田さくら", "Jo 🎉"),
    *(f"Classmate {number}" for number in range(14, 31)),
]
LONG_PAIR = "Donaudampfschifffahrtskapitänsmützenband / The Owl and the Pussycat go sailing away"


def tap(button: Locator) -> None:
    """Press a button, and wait for the game to move on."""
    table = button.page.locator("#table")
    revision = table.get_attribute("data-revision") or ""
    button.click()
    expect(table).not_to_have_attribute("data-revision", revision)


def send(page: Page, command: str) -> None:
    if page.locator(f"#menu [value={command}]").count():
        page.click("#to-menu")
        for folded in page.locator("#menu summary").all():
            folded.click()
    for confirmation in page.locator(f".confirm:has([value={command}]) > summary").all():
        confirmation.click()
    tap(page.locator(f"form:has([name=command][value={command}]) button:visible").first)


def go_on(page: Page) -> None:
    tap(page.locator("#actions .primary"))


def show_card(page: Page) -> str:
    page.locator("[data-toggle]").click()
    return page.locator("[data-word]").inner_text()


def unfold_settings(page: Page) -> None:
    for summary in page.locator(".setting:not([open]) > summary").all()[::-1]:
        summary.click()


def choose(page: Page, **options: str | bool) -> None:
    for name, value in options.items():
        which = "" if value is True else f'[value="{value}"]'
        if (dropdown := page.locator(f"#setup select[name={name}]")).count():
            dropdown.select_option(str(value))
        else:
            page.locator(f"#setup [name={name}]{which}").check()


def add_own_words(page: Page, text: str) -> None:
    page.goto("/play/words/")
    page.fill("[name=words]", text)
    page.click(".action-bar .primary")


def open_sheet(page: Page, link: str) -> None:
    page.locator(f'[data-sheet][href="{link}/"]').click()
    page.locator("#sheet[open] .action-bar").wait_for()
