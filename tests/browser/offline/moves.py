"""What the tests of play without signal do to a phone."""

from tests.browser.driver import Phone
from tests.services.waiting import wait_until

STORED = "async (path) => (await caches.match(path, { ignoreVary: true }))?.text() ?? ''"


def stored(phone, path):
    return phone.page.evaluate(STORED, path)


def wait_until_ready(phone):
    wait_until(lambda: stored(phone, "/offline/bundle/"), "the bundle")


def new_tab(phone, address):
    tab = Phone(phone.page.context.new_page())
    tab.page.goto(address)
    return tab


def quick_play(phone):
    """The pages play the same when they come from the server, which spares fetching the bundle."""
    phone.page.goto("/offline/start/")
    phone.tap("Start a game")
    phone.reaches("dealing")
