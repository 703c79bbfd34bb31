"""What the tests of play without signal do to a phone."""

from harness.waiting import wait_until
from tests.browser.driver import Phone, odd_one_out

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


def set_signal(phone, has_signal):
    phone.page.context.set_offline(not has_signal)


def is_online(phone):
    phone.page.wait_for_url("**/play/*/")


def is_without_signal(phone):
    phone.page.wait_for_url("**/offline/game/*")


def carry_on(phone, tap):
    """Lose signal just before this tap, and take the offer."""
    set_signal(phone, False)
    phone.tap(tap)
    phone.follow("Carry on without signal")
    is_without_signal(phone)


def play_round(phone, players=3):
    """The imposter is caught, and guesses wrong. Returns the scores."""
    phone.vote_out(odd_one_out(phone.deal(players)))
    phone.tap("Wrong")
    return phone.scores()
