"""Carrying out what a phone sent, by socket or by POST, and the reply that it gets."""

import json
import logging
from collections.abc import Mapping

from django.db import Error as DatabaseError
from django.utils import translation

from game.engine.commands import AddPlayer, PassPhone, ResetPin, TakePhone
from game.engine.refusals import Refusal
from game.web import limits
from game.web.parsing import COMMAND_ID, GAME_COMMANDS, parse, vocabulary
from rooms.engine.commands import ClaimSeat, Join, UseShelf
from rooms.engine.dispatch import RULES
from rooms.engine.refusals import RoomReason
from rooms.live import metrics
from rooms.screens.sentences import sentence
from rooms.storage import store
from rooms.storage.store import Outcome
from rooms.storage.viewers import Viewer

logger = logging.getLogger(__name__)

# Views build these three, from the cookie. A phone that could send them could name any browser.
_FROM_VIEWS = {Join, ClaimSeat, UseShelf}
_ONE_PHONE_ONLY = {AddPlayer, TakePhone, PassPhone, ResetPin}
ROOM_COMMANDS = vocabulary({*GAME_COMMANDS.values(), *RULES} - _FROM_VIEWS - _ONE_PHONE_ONLY)


@metrics.COMMAND_SECONDS.time()
def carry_out(viewer: Viewer, fields: Mapping[str, object]) -> Outcome:
    try:
        outcome = _carry_out(viewer, fields)
    except Refusal as refusal:
        outcome = Outcome(None, refusal)
    except DatabaseError:
        logger.exception("A command could not be stored")
        metrics.ERRORS.labels("command").inc()
        outcome = Outcome(None, Refusal(RoomReason.UNAVAILABLE))
    metrics.COMMANDS.labels("refused" if outcome.refusal else "done").inc()
    return outcome


def _carry_out(viewer: Viewer, fields: Mapping[str, object]) -> Outcome:
    if viewer.is_screen:
        raise Refusal(RoomReason.NO_SEAT)
    if not limits.COMMANDS.spend(viewer.digest):
        raise Refusal(RoomReason.TOO_FAST)
    outcome = store.act(viewer.code, viewer.digest, parse(fields, ROOM_COMMANDS))
    if outcome.saved is None:
        raise Refusal(RoomReason.NO_SEAT)
    return outcome


def reply_frame(viewer: Viewer, fields: Mapping[str, object], refusal: Refusal | None) -> str:
    sent_id, error = fields.get("id"), None
    if refusal:
        with translation.override(viewer.language):
            error = sentence(refusal)
    return json.dumps(
        {
            "type": "reply",
            "id": sent_id if isinstance(sent_id, str) and COMMAND_ID.fullmatch(sent_id) else None,
            "reason": refusal.reason if refusal else None,
            "error": error,
        }
    )
