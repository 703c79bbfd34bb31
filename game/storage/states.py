"""Loading and saving a row's state. One that cannot be read is reported."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import Protocol, TypeVar

from django.utils import timezone

from game.models import FORMAT_VERSION, StoredState
from game.storage import codec

T = TypeVar("T")
Row = TypeVar("Row", bound=StoredState)

logger = logging.getLogger(__name__)


class HasState(Protocol):
    @property
    def state(self) -> str: ...

    @property
    def format_version(self) -> int: ...


class UnreadableState(Exception):
    """A newer release stored it, or else it is damaged."""

    def __init__(self, *, is_newer: bool) -> None:
        super().__init__()
        self.is_newer = is_newer


def load(kind: type[T], row: HasState) -> T:
    is_newer = row.format_version > FORMAT_VERSION
    state = None if is_newer else codec.load(kind, row.state)
    if state is None:
        why = f"has the newer format {row.format_version}" if is_newer else "is damaged"
        logger.error("The state of %s %s %s", type(row).__name__, row, why)
        raise UnreadableState(is_newer=is_newer)
    return state


def is_damaged(kind: type[T], row: HasState) -> bool:
    """For a state that can be made anew. One from a newer release still raises."""
    try:
        load(kind, row)
    except UnreadableState as error:
        if error.is_newer:
            raise
        return True
    return False


def load_readable(kind: type[T], rows: Iterable[Row]) -> list[tuple[Row, T]]:
    """For a list, which can do without the rows that cannot be read."""
    loaded = []
    for row in rows:
        with suppress(UnreadableState):
            loaded.append((row, load(kind, row)))
    return loaded


def save(row: StoredState, state: object) -> None:
    """Store the next state of a locked row."""
    row.state, row.used_at = codec.dump(state), timezone.now()
    row.revision += 1
    row.save(update_fields=("state", "used_at", "revision"))
