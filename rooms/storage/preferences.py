"""What a host chose for one room, kept on their shelf for the next."""

from game.engine.commands import Configure
from game.storage import shelves
from rooms.engine.commands import SetChat, SetFamilyFilter
from rooms.engine.state import RoomState
from rooms.storage.viewers import Viewer

REMEMBERED_COMMANDS = (Configure, SetChat, SetFamilyFilter)


def remember(host: Viewer, room: RoomState) -> None:
    with shelves.changing(host.shelf) as contents:
        contents.room_options, contents.room_read_in = room.game.options, host.language
        contents.room_venue = room.venue
        contents.room_has_chat = room.has_chat
        contents.room_has_family_filter = room.has_family_filter
