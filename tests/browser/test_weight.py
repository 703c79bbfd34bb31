"""What each screen costs to load, and where it comes from. `-s` prints the figures."""

import re
from functools import cache

import httpx

FIRST_PAGE_BYTES, FIRST_PAGE_REQUESTS, SCRIPT_BYTES = 25_000, 7, 25_000
YEAR_SECONDS = 365 * 24 * 60 * 60
# Below this, a compressed file can come out larger than the plain one.
WORTH_COMPRESSING_BYTES = 500

LOADED = "performance.getEntriesByType('resource').map(({ name }) => name)"
INLINE = """() => [...document.querySelectorAll("*")]
    .filter((node) => node.matches("script:not([src], [type='application/ld+json'])")
        || node.matches("style, [style]:not([style=''])")
        || node.getAttributeNames().some((name) => name.startsWith("on")))
    .map((node) => node.outerHTML.slice(0, 80))"""


@cache
def fetch(url):
    """With gzip alone, which is all that a browser offers over plain HTTP."""
    return httpx.get(url, headers={"Accept-Encoding": "gzip"}, trust_env=False, verify=False)


def test_the_first_page_is_light(phone):
    requests = []
    phone.page.on("request", lambda request: requests.append(request.url))
    phone.page.goto("/", wait_until="networkidle")
    # A headless browser does not ask for these, but a phone does.
    links = phone.page.locator("link[rel=icon], link[rel=manifest]")
    urls = {*requests, *links.evaluate_all("(links) => links.map(({ href }) => href)")}
    size = sum(fetch(url).num_bytes_downloaded for url in urls)
    report(f"First page: {size} bytes in {len(urls)} requests")
    assert size <= FIRST_PAGE_BYTES
    assert len(urls) <= FIRST_PAGE_REQUESTS


def weighed(tour, site, open_phone, new_party):
    """The tour, checked on its way for being light, quiet and self-contained.

    A tour is slow, so test_accessibility.py takes each one once, through this.
    """
    requests, policies, logged, scripts = set(), set(), [], {}

    def note_policy(response):
        if response.request.is_navigation_request() and response.ok:
            policies.add(response.headers.get("content-security-policy", ""))

    def open_watched_phone(*arguments, **options):
        phone = open_phone(*arguments, service_workers="allow", **options)
        phone.page.on("request", lambda request: requests.add(request.url))
        phone.page.on("response", note_policy)
        phone.page.on("console", lambda message: logged.append((message.type, message.text)))
        return phone

    for name, phone in tour(site, open_watched_phone, new_party):
        assert phone.page.evaluate(INLINE) == [], name
        urls = {url for url in phone.page.evaluate(LOADED) if url.endswith(".js")}
        scripts[name] = sum(fetch(url).num_bytes_downloaded for url in urls)
        yield name, phone

    report(f"Most JavaScript on a screen of {tour.__name__}: {max(scripts.values())} bytes")
    assert 0 < max(scripts.values()) <= SCRIPT_BYTES
    # Chromium logs two refusals that the tours ask for: a failed tap, and a refused claim's poll.
    complaints = [text for kind, text in logged if kind in ("error", "warning")]
    assert [text for text in complaints if not re.search("status of (503|403)", text)] == []
    assert [url for url in requests if not url.startswith(site.url + "/")] == []
    for url in filter(lambda url: "/static/" in url, requests):
        assert_is_cheap_to_keep(fetch(url))
    [policy] = policies
    assert "default-src 'self';" in f"{policy};"
    assert not re.search(r"unsafe|script-src|\*", policy)


def assert_is_cheap_to_keep(response):
    caching = response.headers["cache-control"]
    assert re.search(r"\.[0-9a-f]{12}\.\w+$", response.url.path), response.url
    assert "immutable" in caching
    assert int(re.search(r"max-age=(\d+)", caching)[1]) >= YEAR_SECONDS
    if len(response.content) > WORTH_COMPRESSING_BYTES and not response.url.path.endswith(".png"):
        assert response.headers.get("content-encoding") == "gzip", response.url


def report(figure):
    print(figure)  # noqa: T201
