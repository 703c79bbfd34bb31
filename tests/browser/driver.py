"""What a player does to a phone. Every move goes by role and label, as a player's would."""

import re

from playwright.sync_api import expect

HOLD = "Hold to see your word"
# One pair whose words appear nowhere else on the site, so that finding one is finding a leak.
WORDS, HINT = ("Quokka", "Axolotl"), "Zoologist"


class Phone:
    def __init__(self, page, name=""):
        self.page, self.name = page, name
        self.table = page.locator("#table")
        self.headline = page.locator("#headline")
        self.shown_word = page.locator("[data-word]")
        self.toast = page.locator("#toast")
        self.sheet = page.locator("#sheet")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def row(self, name):
        return self.page.locator("#roster > li", has=self.page.get_by_text(name, exact=True))

    def tap(self, *names):
        for name in names:
            self.skip_settling()
            self.button(name).click()
            self.settle()

    def from_menu(self, name):
        self.follow("Menu")
        self.tap(name)

    def confirm(self, label, answer):
        self.skip_settling()
        self.page.get_by_label(label).or_(self.page.get_by_text(label, exact=True)).first.click()
        self.tap(answer)

    def skip_settling(self):
        """A new control takes no tap for a moment. Waiting for each would triple a test's time."""
        self.page.evaluate(
            "document.querySelectorAll('[data-settling]').forEach((e) => delete e.dataset.settling)"
        )

    def choose_pin(self, pin):
        self.field("Choose a four-digit PIN").fill(pin)
        self.field("Type it again").fill(pin)

    def follow(self, name):
        self.skip_settling()
        self.page.get_by_role("link", name=name).click()
        self.settle()

    def unfold(self, text):
        summary = self.page.locator("summary", has_text=text).first
        if summary.evaluate("(summary) => !summary.parentNode.open"):
            summary.click()

    def settle(self):
        """Wait for the answer to a tap on one phone or in a sheet, and for a new page's scripts."""
        self.page.wait_for_load_state()
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def reaches(self, phase):
        expect(self.page.locator("[data-phase]")).to_have_attribute("data-phase", phase)

    def says(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def is_connected(self):
        expect(self.table).to_have_attribute("data-status", "connected")

    def hold(self, label=HOLD):
        self.button(label).hover()
        self.page.mouse.down()

    def word(self, label=HOLD):
        """Hold the card, read it and let go. The word is empty on a card that has none."""
        self.hold(label)
        expect(self.shown_word).to_be_visible()
        word = self.shown_word.get_attribute("data-word")
        self.page.mouse.up()
        expect(self.shown_word).to_have_count(0)
        return word

    def set_hidden(self, is_hidden):
        """Headless Chromium never hides a page, so say that it has."""
        self.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    def choose(self, **options):
        """Fill in the setup form by field name. True and False work a switch."""
        for name, value in options.items():
            which = "" if isinstance(value, bool) else f'[value="{value}"]'
            choice = self.page.locator(f'select[name="{name}"], input[name="{name}"]{which}')
            choice.evaluate("(input) => input.closest('details')?.setAttribute('open', '')")
            if choice.evaluate("(input) => input.matches('select')"):
                choice.select_option(str(value))
            else:
                choice.set_checked(value is not False)

    def add_own_words(self):
        """From the setup form to the list editor and back."""
        self.unfold("Words")
        self.tap("Add your own words")
        self.page.locator("[name=words]").fill(f"{' / '.join(WORDS)} (hint: {HINT})")
        self.tap("Save")
        expect(self.page.locator("[name=lists]")).to_be_checked()

    def scores(self):
        rows = self.page.locator(".scoreboard > li")
        expect(rows.first).to_be_visible()
        names, scores = rows.locator("bdi").all_inner_texts(), rows.locator(".score")
        return dict(zip(names, map(int, scores.all_inner_texts()), strict=True))

    def seconds_left(self):
        timer = self.page.get_by_role("timer")
        expect(timer).to_have_text(re.compile(r"\d:\d\d"))
        minutes, seconds = timer.inner_text().split()[0].split(":")
        return 60 * int(minutes) + int(seconds)

    # One phone

    def start_game(self, players=3, **options):
        self.page.goto("/play/setup/")
        if options.pop("own_words", False):
            self.add_own_words()
        self.unfold("Players")
        self.field("How many are playing?").fill(str(players))
        self.choose(**options)
        self.tap("Start a game")
        self.reaches("dealing")
        return self

    def deal(self, players=3):
        """Pass the phone round, and return each name's word."""
        names = numbered(players) if isinstance(players, int) else players
        words = {}
        for name in names:
            self.tap(f"I'm {name}")
            words[name] = self.word()
            self.tap("Start clues" if name == names[-1] else "Pass the phone")
        return words

    def pick(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def vote_out(self, name):
        self.tap("Open the vote")
        self.pick(name)
        self.tap("Vote them out")

    def type_guess(self, text):
        self.skip_settling()
        self.unfold("Type the guess instead")
        self.field("The civilians’ word").fill(text)
        self.tap("Guess")

    # Rooms

    def create_room(self):
        self.page.goto("/r/new/")
        self.field("Your name").fill(self.name)
        self.tap("Create a room")
        self.is_connected()
        return self.page.locator("[data-code]").inner_text()

    def join(self, code):
        self.page.goto(f"/r/{code}/")
        self.field("Your name").fill(self.name)
        self.tap("Join")
        self.is_connected()
        return self

    def set_up_room(self, **options):
        self.follow("Words and rules")
        if options.pop("own_words", False):
            self.add_own_words()
        self.choose(**options)
        self.tap("Save")
        expect(self.sheet).to_be_hidden()

    def vote_for(self, name):
        """The last ballot in closes the vote, and so is confirmed."""
        self.tap(f"Vote for {name}")
        if self.page.locator("#last-ballot:enabled").count():
            self.tap("Cast my ballot")

    def say(self, text):
        self.field("Message").fill(text)
        self.tap("Send")


def numbered(players):
    return [f"Player {number}" for number in range(1, players + 1)]


def odd_one_out(words):
    """The key whose word nobody else has."""
    dealt = list(words.values())
    [odd] = [key for key, word in words.items() if dealt.count(word) == 1]
    return odd


def tap_where(phone, control):
    """As a finger does: on that spot, whatever is there."""
    box = control.evaluate("(control) => control.getBoundingClientRect()")
    phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.settle()
