"""The one road from a phone's command, by socket or by POST, to every screen in its room."""

import json
import logging
from collections.abc import Mapping

from django.db import Error as DatabaseError
from django.utils import translation

from game.engine.commands import (
    AddPlayer,
    Command,
    Configure,
    JudgeSpokenGuess,
    PassPhone,
    ResetPin,
    TakePhone,
    TryGame,
)
from game.engine.refusals import Refusal
from game.storage import shelves
from game.storage.states import UnreadableState
from game.web import limits
from game.web.parsing import COMMAND_ID, GAME_COMMANDS, parse, vocabulary
from rooms.engine.commands import (
    CancelClaim,
    ClaimSeat,
    Join,
    OfferSeat,
    SetChat,
    SetFamilyFilter,
    SetVenue,
    UseShelf,
)
from rooms.engine.dispatch import RULES
from rooms.engine.refusals import RoomReason
from rooms.engine.rules.hosting import host_sits_out
from rooms.engine.state import RoomState
from rooms.engine.venues import Venue
from rooms.live import metrics
from rooms.live.hub import hub
from rooms.screens.sentences import sentence
from rooms.storage import store
from rooms.storage.store import Outcome, Saved
from rooms.storage.viewers import Viewer

logger = logging.getLogger(__name__)

# Views build these, from the cookie. A phone that could send them could name any browser.
_FROM_VIEWS = {Join, ClaimSeat, CancelClaim, UseShelf, OfferSeat}
# It comes with the settings that it stands for.
_FROM_SETUP = {SetVenue}
_ONE_PHONE_ONLY = {AddPlayer, JudgeSpokenGuess, TakePhone, PassPhone, ResetPin}
ROOM_COMMANDS = vocabulary(
    {*GAME_COMMANDS.values(), *RULES} - _FROM_VIEWS - _FROM_SETUP - _ONE_PHONE_ONLY
)


@metrics.COMMAND_SECONDS.time()
def carry_out(viewer: Viewer, *asked: Command | Mapping[str, object]) -> Outcome:
    """Limit, commit and publish. Each thing `asked` is a command, or the fields that name one."""
    try:
        if viewer.is_screen:
            raise Refusal(RoomReason.NO_SEAT)
        if not limits.COMMANDS.spend(viewer.digest):
            raise Refusal(RoomReason.TOO_FAST)
        commands = [one if isinstance(one, Command) else parse(one, ROOM_COMMANDS) for one in asked]
        outcome = store.act(viewer.code, viewer.digest, *commands)
        hub.publish(outcome.saved)
        is_choice = any(
            isinstance(one, Configure | TryGame | SetChat | SetFamilyFilter) for one in commands
        )
        if is_choice and outcome.saved and not outcome.refusal:
            _remember_choices(viewer, outcome.saved.room)
    except Refusal as refusal:
        outcome = Outcome(None, refusal)
    except (DatabaseError, UnreadableState):
        logger.exception("A command could not be stored")
        metrics.ERRORS.labels("command").inc()
        outcome = Outcome(None, Refusal(RoomReason.UNAVAILABLE))
    metrics.COMMANDS.labels("refused" if outcome.refusal else "done").inc()
    return outcome


def _remember_choices(host: Viewer, room: RoomState) -> None:
    """What a host chose for one room is kept on their shelf for the next."""
    with shelves.changing(host.shelf) as contents:
        contents.room_options, contents.room_read_in = room.game.options, host.language
        contents.room_venue = room.venue
        contents.room_has_chat = room.has_chat
        contents.room_has_family_filter = room.has_family_filter
        if room.venue is Venue.CLASS:
            contents.sits_out_in_class = host_sits_out(room)


def bring_up_to_date(saved: Saved) -> Saved | None:
    """Do for a room that has no socket here what the hub's tick does for the others."""
    settled = store.settle_if_due(saved)
    if settled is not saved:
        hub.publish(settled)
    return settled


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
