"""What is stored: a room as one row, who is connected, its audience, and closed rooms' codes."""

import uuid

from django.db import models
from django.utils import timezone

from game.models import StoredState


class Room(StoredState):
    """Its state is a `rooms.engine.state.RoomState`."""

    code = models.CharField(primary_key=True, max_length=12)
    # Codes are reused in time. This tells the rounds of two rooms apart in the pair statistics,
    # and stands for the code in a watch link.
    uid = models.UUIDField(default=uuid.uuid4, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.code


class Presence(models.Model):
    """A lease for one socket or one polling phone.

    It expires by itself, because a process that is killed says no goodbyes.
    """

    # Unconstrained, so that connecting never waits for a room's lock. `expiry` sweeps up.
    room = models.ForeignKey(Room, models.DO_NOTHING, db_constraint=False, related_name="+")
    digest = models.CharField(max_length=32)
    is_screen = models.BooleanField()
    # The hub renews a socket's lease while it is open, and any other while its phone polls.
    is_socket = models.BooleanField()
    until = models.FloatField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.room_id} {self.pk}"


class ViewerPick(models.Model):
    """The suspect of one viewer in one vote."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="+", db_index=False)
    digest = models.CharField(max_length=32)
    deal = models.IntegerField()
    vote = models.IntegerField()
    target = models.IntegerField()
    # Empty until the round's result, and for good if it has none.
    is_right = models.BooleanField(null=True)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(
                fields=("room", "digest", "deal", "vote"), name="one_pick_a_browser_and_vote"
            ),
        )
        indexes = (models.Index(fields=("room", "deal"), name="picks_of_a_deal"),)

    def __str__(self) -> str:
        return f"{self.room_id} {self.pk}"


class SeatRequest(models.Model):
    """A viewer who would like to play. It is renewed for as long as they watch."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="+", db_index=False)
    digest = models.CharField(max_length=32)
    until = models.FloatField()

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("room", "digest"), name="one_request_a_browser"),
        )

    def __str__(self) -> str:
        return f"{self.room_id} {self.pk}"


class ExpiredCode(models.Model):
    """Lets an old link say what became of its room, rather than that it never was."""

    code = models.CharField(primary_key=True, max_length=12)
    expired_at = models.DateTimeField(default=timezone.now)
    was_closed = models.BooleanField(default=False, db_default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.code
