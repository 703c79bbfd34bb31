"""A game without signal that release 2 stored with its Custom words switch on."""

import json

from tests.browser.driver import WORDS
from tests.formats.releases import RELEASE_2

STORED = RELEASE_2.read("offline.json")["podium"]


def test_it_goes_on_dealing_my_words(phone):
    phone.page.goto("/play/setup/")
    phone.add_own_words()
    off, on = '"custom_words":false', '"custom_words":true'
    storage = {key: text.replace(off, on) for key, text in STORED["storage"].items()}
    for key, text in storage.items():
        if on in text:
            saved = json.loads(text)
            saved["game"]["options"] |= {"packs": [], "mode": "undercover", "mr_white": False}
            storage[key] = json.dumps(saved)
    phone.page.goto("/offline/")
    phone.page.evaluate("(items) => Object.assign(localStorage, items) && null", storage)
    phone.page.goto(STORED["path"])
    phone.tap("Play again")
    phone.page.get_by_role("button", name="I'm").click()
    assert phone.word() in WORDS
