"""A phone that says it is ready to play without signal is, however the site fails."""

from django.conf import settings
from playwright.sync_api import expect

from harness.waiting import wait_until
from tests.browser.offline.moves import is_without_signal, set_signal, stored, wait_until_ready

READY = "This phone is ready to play without signal"
EMPTY_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
UNREGISTER = "async () => (await navigator.serviceWorker.ready).unregister()"
COUNT_ASKING = "navigator.storage.persist = () => { sessionStorage.asked += 1; }"


def fail_pages(phone, answer):
    """As a proxy does. The worker's own requests pass through this too."""
    phone.page.context.route(lambda url: "/static/" not in url, answer)


def test_a_proxys_error_offers_to_carry_on_and_is_not_called_no_signal(ready_phone):
    phone = ready_phone()
    online = phone.page.url
    fail_pages(phone, lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    for address in ("/", online):
        phone.page.goto(address)
        expect(phone.page.locator("h1")).to_have_text("The server is having trouble")
        expect(phone.page.get_by_role("link", name="Carry on without signal")).to_be_visible()
    phone.page.context.unroute_all()
    expect(phone.button("I'm Player 1")).to_be_visible()
    assert phone.page.url == online


def test_a_game_page_that_stalls_gives_way_to_the_offer(ready_phone):
    phone = ready_phone()
    fail_pages(phone, lambda _route: None)
    phone.page.reload()
    phone.follow("Carry on without signal")
    is_without_signal(phone)
    expect(phone.button("I'm Player 1")).to_be_visible()
    phone.page.context.unroute_all(behavior="ignoreErrors")


def test_the_home_page_restores_whatever_the_browser_cleared(ready_phone):
    phone = ready_phone()
    for clearing in ([EMPTY_CACHES], [EMPTY_CACHES, UNREGISTER, "localStorage.clear()"]):
        phone.page.goto("/rules/")
        for script in clearing:
            phone.page.evaluate(script)
        phone.page.goto("/")
        wait_until_ready(phone)
        phone.says(READY)
        phone.says("Safari on an iPhone clears the words")
        set_signal(phone, False)
        phone.page.reload()
        phone.says("Round 1 with 3 players")
        phone.follow("Play without signal")
        expect(phone.button("Start a game")).to_be_visible()
        set_signal(phone, True)


def test_a_phone_that_lacks_a_part_does_not_say_that_it_is_ready(ready_phone):
    phone = ready_phone()
    phone.page.context.route("**/offline/**", lambda route: route.abort())
    for name, part in (("bundle", "/offline/bundle/words/"), ("offline-", "/offline/")):
        phone.page.goto("/")
        phone.says(READY)
        swap = """async ([start, from, to]) => {
            const name = (await caches.keys()).find((one) => one.startsWith(start));
            const cache = await caches.open(name);
            await cache.put(to, await cache.match(from, { ignoreVary: true }));
            await cache.delete(from, { ignoreVary: true });
            navigator.serviceWorker.dispatchEvent(new Event("message"));
        }"""
        phone.page.evaluate(swap, [name, part, "/elsewhere/"])
        expect(phone.page.get_by_text(READY)).to_be_hidden()
        phone.page.evaluate(swap, [name, "/elsewhere/", part])
        assert stored(phone, part)


def test_the_browser_is_asked_once_to_keep_what_is_stored(open_phone):
    phone = open_phone(service_workers="allow")
    phone.page.add_init_script(f'sessionStorage.asked ??= ""; {COUNT_ASKING}')
    wait_until_ready(phone.start_game())
    phone.page.goto("/", wait_until="networkidle")
    phone.says(READY)
    assert phone.page.evaluate("sessionStorage.asked") == "1"


def test_a_new_worker_brings_the_bundle_that_its_stand_in_leads_into(ready_phone, site):
    phone = ready_phone()
    phone.page.goto("/rules/")
    # The worker's bytes change with the language, as they do with a release.
    cookie = {"name": settings.LANGUAGE_COOKIE_NAME, "value": "de", "url": site.url}
    phone.page.context.add_cookies([cookie])
    phone.page.evaluate("async () => { await (await navigator.serviceWorker.ready).update() }")
    for page in ("/offline/", "/offline/start/"):
        wait_until(lambda page=page: 'lang="de"' in stored(phone, page), page)
