"""Photographs a page at each size and in each theme, and notes what is wrong with it."""

from dataclasses import dataclass, field
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Browser, Page

Size = tuple[int, int]

PHONE, SMALL_PHONE, LAPTOP, TELEVISION = (390, 844), (320, 568), (1280, 720), (1920, 1080)
SIZES = (PHONE, SMALL_PHONE, LAPTOP)

SCROLLS_SIDEWAYS = """[document.documentElement, ...document.querySelectorAll("dialog")]
    .some((box) => box.scrollWidth > box.clientWidth)"""


@dataclass
class Camera:
    browser: Browser
    url: str
    folder: Path
    language: str
    runs_axe: bool
    scene: str = ""
    faults: list[str] = field(default_factory=list)

    def open(self, path: str = "/") -> Page:
        """A new visitor. With reduced motion, each screen is complete as soon as it is there."""
        context = self.browser.new_context(
            base_url=self.url,
            locale=self.language,
            permissions=["screen-wake-lock"],
            reduced_motion="reduce",
            service_workers="block",
        )
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        page.on("pageerror", lambda error: self.faults.append(f"{self.scene}: {error}"))
        page.goto(path)
        return page

    def shoot(self, page: Page, screen: str, sizes: tuple[Size, ...] = SIZES) -> None:
        name = f"{self.scene}-{screen}"
        for width, height in reversed(sizes):
            page.set_viewport_size({"width": width, "height": height})
            if page.evaluate(SCROLLS_SIDEWAYS):
                self.faults.append(f"{name}: scrolls sideways at {width} px")
            for theme in ("dark", "light"):
                page.emulate_media(color_scheme=theme)
                page.screenshot(path=self.folder / f"{name}-{width}-{theme}.png")
                if self.runs_axe and (width, height) == sizes[0]:
                    self._run_axe(page, f"{name} ({theme})")
        if SMALL_PHONE in sizes:
            self._shoot_large_text(page, name)
            page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
            page.screenshot(path=self.folder / f"{name}-whole.png", full_page=True)

    def _shoot_large_text(self, page: Page, name: str) -> None:
        page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        if page.evaluate(SCROLLS_SIDEWAYS):
            self.faults.append(f"{name}: scrolls sideways with 200% text")
        page.screenshot(path=self.folder / f"{name}-large-text.png", full_page=True)
        page.evaluate("document.documentElement.style.fontSize = ''")

    def _run_axe(self, page: Page, name: str) -> None:
        for violation in Axe().run(page).response["violations"]:
            self.faults.append(f"{name}: {violation['id']} at {violation['nodes'][0]['target']}")
