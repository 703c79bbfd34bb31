"""What a player is told when a room refuses."""

from django.utils.translation import gettext_lazy as _

from game.engine.refusals import Refusal
from game.screens import sentences
from game.web import limits
from rooms.engine.refusals import RoomReason

SENTENCES: sentences.Sentences = {
    **sentences.SENTENCES,
    RoomReason.NO_SEAT: _("You have no seat in this room. Join it first."),
    RoomReason.FULL: _("This room is full: all %(limit)s seats are taken. Ask the host for one."),
    RoomReason.LOCKED: _("This room is locked. Ask the host to unlock it."),
    RoomReason.REMOVED: _("The host removed you from this room. They can let you back in."),
    RoomReason.HOST_IS_HERE: _("The host is here. Ask them to hand over."),
    RoomReason.PLAYER_IS_AWAY: _("That player is away. Pick somebody who is here."),
    RoomReason.CLAIM_OVER: _("That request is no longer open."),
    RoomReason.CLAIMS_STOPPED: _(
        "The host has stopped seat requests. Ask them to allow requests again, under Players."
    ),
    RoomReason.CLAIM_TOO_SOON: _(
        "A seat request was refused here, so the next must wait. Try again in %(seconds)s s, "
        "or ask the host to allow requests now, under Players."
    ),
    RoomReason.CHAT_OFF: _("The host has turned chat off."),
    RoomReason.MUTED: _("The host has muted you in chat."),
    RoomReason.CHAT_TOO_FAST: _("That’s a lot of messages. Wait a few seconds."),
    RoomReason.RUDE: _("This room’s family filter doesn’t allow that. Put it another way."),
    RoomReason.TOO_FEW_TO_SPLIT: _("It takes at least %(limit)s players to split into tables."),
    RoomReason.TOO_FEW_PAIRS: _(
        "Each of the %(tables)s tables needs a pair of its own, and there are too few. "
        "The host can add words under Words and rules."
    ),
    RoomReason.NO_SUCH_TABLE: _("That table has closed. Pick another."),
    RoomReason.TABLE_FULL: _("That table has %(limit)s players already. Pick another."),
    RoomReason.TABLES_PAUSED: _("The host has paused all tables."),
    RoomReason.NOTHING_TO_WATCH: _("This watch link is off. Ask the host to turn it on."),
    RoomReason.AUDIENCE_FULL: _(
        "This room’s audience is full: %(limit)s are watching. Try again in a minute."
    ),
    RoomReason.NO_COOKIE: _("Playing along needs cookies. Allow them, and reload this page."),
    RoomReason.PICK_TOO_LATE: _("That vote had closed, so your pick was not counted."),
    RoomReason.NO_FREE_SEAT: _("No seat is free. Remove a player first, or allow more players."),
    RoomReason.NOBODY_ASKED: _("No viewer is asking for a seat. They can ask on their phones."),
    RoomReason.TOO_FAST: limits.COMMANDS.message,
    RoomReason.UNAVAILABLE: _("The server is having trouble. Nothing is lost: try again."),
}


def sentence(refusal: Refusal) -> str:
    return sentences.sentence(refusal, SENTENCES)
