"""A day's puzzle, the moves made in it and a browser's streak outlast an upgrade."""

from datetime import UTC, datetime

import pytest

from tests.formats.tables import browser, missing
from tests.markup import Page


@pytest.fixture
def open_puzzle(upgraded, release):
    """Return a browser, and the address of the puzzle that it was playing."""
    day = datetime.fromtimestamp(release.contents["made_at"] + upgraded.moved_by, UTC).date()

    def open_puzzle(cookies):
        phone = browser(upgraded.url, cookies["browser"])
        # The cookie begins with the number of a day, which moves as the database's days did.
        last_day, counts = cookies["streak"].split("-", 1)
        moved = f"{int(last_day) + release.days_in(upgraded.moved_by)}-{counts}"
        phone.http.cookies.set("streak", moved, domain="127.0.0.1")
        return phone, f"/daily/?day={day}"

    return open_puzzle


def test_an_attempt_is_finished_and_lengthens_the_streak(open_puzzle, release):
    stored = release.contents["daily"]
    phone, address = open_puzzle(stored["halfway"])
    with phone:
        page = phone.get(address)
        shown = [f"#{stored['number']}", f"You caught {stored['imposter']}", *stored["clues"]]
        assert missing([*shown, f"{stored['innocent']} Innocent"], page.text) == []
        hidden = Page(page).find("input", type="hidden")
        fields = {field["name"]: field["value"] for field in hidden}
        phone.post(address, **fields | {"move": "guess", "text": stored["word"]})
        assert missing(["Solved in two rounds", "3-day streak"], phone.get(address).text) == []


def test_a_solved_puzzle_stays_solved_and_counts_once(open_puzzle, release):
    stored = release.contents["daily"]
    phone, address = open_puzzle(stored["solved"])
    with phone:
        shown = ["Solved at first sight", stored["word"], "3-day streak", "<dd>100%</dd>"]
        assert missing(shown, phone.get(address).text) == []
