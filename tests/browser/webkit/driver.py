"""What a player does to a phone, through Selenium: Playwright cannot drive Debian's WebKit."""

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driver import HOLD

TIMEOUT = 30
# A control that is still settling, or has just been drawn again, is tried once more.
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)


class WebKitPhone:
    def __init__(self, window, url):
        self.window, self.url = window, url

    def wait(self, condition, what):
        waiting = WebDriverWait(self.window, TIMEOUT, 0.05, NOT_YET)
        return waiting.until(lambda _: condition(), f"Waited in vain for {what}.")

    def visit(self, path):
        self.window.get(self.url + path)

    def shown(self, selector, by=By.CSS_SELECTOR):
        return [one for one in self.window.find_elements(by, selector) if one.is_displayed()]

    def find(self, selector, by=By.CSS_SELECTOR):
        return self.wait(lambda: self.shown(selector, by), selector)[0]

    def control(self, name):
        is_named = f'normalize-space() = "{name}" or @aria-label = "{name}"'
        return self.find(f"//*[self::button or self::a][{is_named}]", By.XPATH)

    def tap(self, *names):
        for name in names:
            self.wait(lambda name=name: self.control(name).click() or True, name)

    def pick(self, name):
        label = f'//label[normalize-space() = "{name}"] | //input[@aria-label = "{name}"]'
        self.wait(lambda: self.window.find_element(By.XPATH, label).click() or True, name)

    def fill(self, name, text):
        field = self.find(f"input[name={name}]:not([type=hidden])")
        field.clear()
        field.send_keys(text)

    def reaches(self, phase):
        self.wait(
            lambda: self.window.find_elements(By.CSS_SELECTOR, f"[data-phase={phase}]"), phase
        )

    def says(self, headline):
        self.wait(lambda: self.find("#headline").text == headline, headline)

    def word(self):
        """Hold the card, check that its word can be read at arm's length, and let go."""
        ActionChains(self.window, duration=0).click_and_hold(self.control(HOLD)).perform()
        shown = self.find("[data-word]")
        word, size = shown.text, shown.value_of_css_property("font-size")
        ActionChains(self.window, duration=0).release().perform()
        self.wait(lambda: not self.shown("[data-word]"), "the word to hide")
        assert float(size.removesuffix("px")) >= 24
        return word
