"""The Players page is one form, so that whichever button is tapped saves all that was typed."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass

from django.http import QueryDict

from game.engine.commands import Command, RenameMany
from game.engine.refusals import Reason, Refusal
from game.screens.people import Person

_NAME_FIELD = re.compile(r"name_([0-9]{1,9})")
_NAME_FAULTS = {Reason.NAME_EMPTY, Reason.NAME_TOO_LONG, Reason.NAME_TAKEN}


@dataclass
class PlayersForm:
    data: QueryDict
    refusal: Refusal | None = None

    @property
    def is_finished(self) -> bool:
        return "back" in self.data

    def asked(self) -> list[Command | Mapping[str, object]]:
        """Commands, or the fields that name them. A program may post one command's fields alone."""
        if "command" in self.data:
            return [self.data.dict()]
        asked: list[Command | Mapping[str, object]] = []
        if names := self._changed_names():
            asked.append(RenameMany(names=names))
        if newcomer := self.data.get("newcomer", "").strip():
            # A double tap adds one player, but the same page can go on to add another.
            repeat = f"{self.data.get('id', '')}-{zlib.crc32(newcomer.encode(errors='replace'))}"
            asked.append({"command": "add_player", "name": newcomer, "id": repeat})
        if action := self.data.get("action"):
            command, *values = action.split()[:3] or [""]
            fields = dict(value.partition("=")[::2] for value in values)
            asked.append({**fields, "command": command})
        return asked

    def name(self, person: Person) -> str:
        return self._changed_names().get(person.id, person.name)

    @property
    def field_at_fault(self) -> str:
        if self.refusal is None:
            return ""
        if player := self.refusal.details.get("player"):
            return f"name_{player}"
        return "newcomer" if self.refusal.reason in _NAME_FAULTS else ""

    def _changed_names(self) -> dict[int, str]:
        """Only those typed on this page, so that a stale page undoes nobody else's change."""
        return {
            int(field[1]): typed
            for name, typed in self.data.dict().items()
            if (field := _NAME_FIELD.fullmatch(name)) and typed != self.data.get(f"was_{field[1]}")
            if isinstance(typed, str)
        }
