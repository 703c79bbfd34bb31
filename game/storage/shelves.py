"""What a browser keeps from one evening to the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.db import transaction
from django.utils.translation import get_language

from game.engine.options import Options
from game.models import Shelf
from game.storage import states
from game.storage.states import UnreadableState

# More than the built-in pairs of any two languages. Past it, the oldest are forgotten.
MAX_DEALT_REMEMBERED = 10_000


@dataclass(slots=True)
class Contents:
    # The keys of the pairs dealt so far, oldest first.
    dealt: tuple[str, ...] = ()
    # Last time's one-phone players and options, and the options of the last room hosted.
    names: tuple[str, ...] = ()
    phone_options: Options | None = None
    room_options: Options | None = None
    room_venue: str = ""
    room_has_chat: bool = False
    room_has_family_filter: bool = False
    sits_out_in_class: bool = True
    # The best score of a solo run.
    best_run: int = 0
    # The language that the site was being read in when those options were chosen.
    phone_read_in: str = ""
    room_read_in: str = ""
    # For each entry that left "My words", by key: the key of the one in its place, or "".
    corrections: dict[str, str] = field(default_factory=dict)
    # A setup form's unsaved fields while its player is in the list editor, by the form's path.
    unsaved_setups: dict[str, str] = field(default_factory=dict)

    def note_dealt(self, *keys: str) -> None:
        fresh = dict.fromkeys(keys)
        self.dealt = (*(key for key in self.dealt if key not in fresh), *fresh)

    def keep_phone_options(self, options: Options) -> None:
        self.phone_options, self.phone_read_in = options, get_language() or ""


def read(browser: str) -> Contents:
    shelf = Shelf.objects.filter(pk=browser).first()
    return states.load(Contents, shelf) if shelf else Contents()


def read_if_possible(browser: str) -> Contents:
    """For play, which can do without a shelf that cannot be read."""
    try:
        return read(browser)
    except UnreadableState:
        return Contents()


@contextmanager
def changing(browser: str) -> Iterator[Contents]:
    """Lock a shelf, and store what the block makes of it. A game's row is locked before this.

    A shelf that cannot be read is left as it is, and the block gets an empty one.
    """
    with transaction.atomic():
        shelf, _ = Shelf.objects.select_for_update().get_or_create(
            pk=browser, defaults={"state": "{}"}
        )
        try:
            contents = states.load(Contents, shelf)
        except UnreadableState:
            contents = None
        yield contents or Contents()
        if contents:
            contents.dealt = contents.dealt[-MAX_DEALT_REMEMBERED:]
            states.save(shelf, contents)
