"""Taking a game back from the phone that played it without signal.

The server takes a copy if its own game has the mark that the copy began from, has expired, or never
was. If it has another mark, both were played on, and the players choose. The game's row keeps a
receipt for each recent copy, so a request that is repeated or late changes nothing.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple
from uuid import NAMESPACE_URL, UUID, uuid5

from django.db import transaction
from django.utils import timezone

from game.engine.context import SHARED_PHONE
from game.engine.state import Game
from game.forms.options import default_options
from game.models import PhoneGame
from game.offline import rebuilding, words
from game.offline.copies import Copy
from game.screens.handover import mark_of
from game.storage import changes, codec, shelves, store
from game.storage.expiry import GAME_IDLE

MAX_RECEIPTS = 50


class Receipt(NamedTuple):
    """The latest revision of a copy that the server took, and the game's mark once it had."""

    copy_id: str
    revision: int
    mark: str


@dataclass(frozen=True, slots=True)
class Answer:
    game: Game
    # The mark that the copy goes on from. None if it was not taken, since both were played on.
    base: str | None


def place_of(browser: str, sent_id: str) -> tuple[UUID, bool]:
    """The id of a copy's game, and whether it is stored. It is never another browser's."""
    own = wanted = uuid5(NAMESPACE_URL, f"{browser}:{sent_id}")
    with suppress(ValueError):
        wanted = UUID(sent_id)
    owners = dict(PhoneGame.objects.filter(pk__in={own, wanted}).values_list("pk", "browser"))
    place = wanted if own not in owners and owners.get(wanted, browser) == browser else own
    return place, place in owners


def receive(browser: str, game_id: UUID, copy: Copy) -> Answer:
    """Safe to repeat, in any order. A `BadCopy` or a `Refusal` stores nothing."""
    empty = Game(on_one_phone=True, options=default_options(), deals=1)
    used_at = timezone.now() - timedelta(seconds=min(copy.idle_seconds, GAME_IDLE.total_seconds()))
    with transaction.atomic():
        defaults = {"browser": browser, "state": codec.dump(empty), "used_at": used_at}
        _, is_new = PhoneGame.objects.get_or_create(pk=game_id, defaults=defaults)
        row = store.read_row(browser, game_id, lock=True)
        rows = PhoneGame.objects.filter(pk=game_id)
        before, (stored, last_used) = store.load(row), rows.values_list("receipts", "used_at").get()
        receipts = {one[0]: Receipt(*one) for one in stored or ()}
        receipt = receipts.pop(copy.copy_id, None)
        if receipt and receipt.revision >= copy.revision:
            return Answer(before, receipt.mark)
        if not (is_new or copy.revision):
            return Answer(before, copy.base)

        keep_dealt(browser, copy.dealt)
        answer = Answer(before, None)
        if is_new or _follows(copy, before, receipt):
            options = rebuilding.options_of(copy, before.options, browser, is_new=is_new)
            context = changes.context_for(SHARED_PHONE, browser)
            game = rebuilding.game_of(copy, before, options, context)
            store.save(row, before, game)
            answer = Answer(game, mark_of(game))
            receipt = Receipt(copy.copy_id, copy.revision, mark_of(game))
            rows.update(receipts=[*receipts.values(), receipt][-MAX_RECEIPTS:])
        # The home page lists games by when they were played, and not by when they arrived.
        rows.update(used_at=max(used_at, last_used))
        return answer


def _follows(copy: Copy, game: Game, receipt: Receipt | None) -> bool:
    """Whether the server's players and points are still those that the copy went on from."""
    # The receipt stands in for an answer that never reached the phone.
    known = {copy.base, receipt.mark} if receipt else {copy.base}
    # A stored copy may have no mark, and only the number of the deal that it left.
    return mark_of(game) in known or (game.is_live and str(game.deals) == copy.base)


def keep_dealt(browser: str, keys: tuple[str, ...]) -> None:
    """Pairs that were dealt without signal do not come back with it either."""
    whole = words.whole_keys(keys, browser)
    with shelves.changing(browser) as contents:
        contents.note_dealt(*whole)
