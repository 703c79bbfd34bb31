"""Fixtures that drive the machine's Chromium."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.chromium import launch_chromium

TIMEOUT_MS = 15_000
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "locale": "en-GB"}


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running in this thread, so it must not outlive a module.

    While it runs, asyncio.run() and async_to_sync() refuse to.
    """
    expect.set_options(timeout=TIMEOUT_MS)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture
def new_phone(browser, request):
    """Return a page with cookies of its own: `new_phone(site=None, **context_options)`.

    Its relative addresses lead to `site`, or to the shared one. An uncaught script error on any
    of its pages fails the test.
    """
    errors = []
    with ExitStack() as contexts:

        def open_phone(site=None, **options):
            site = site or request.getfixturevalue("site")
            context = browser.new_context(**{**PHONE, "base_url": site.url, **options})
            contexts.callback(context.close)
            context.set_default_timeout(TIMEOUT_MS)
            context.on("weberror", lambda event: errors.append(event.error))
            return context.new_page()

        yield open_phone
    assert errors == []
