"""Somebody looking at a room."""

from dataclasses import dataclass

from django.conf import settings

from game.web.browser import Browser
from rooms.engine.state import RoomState


@dataclass(frozen=True, slots=True)
class Viewer:
    code: str
    digest: str
    language: str = settings.LANGUAGE_CODE
    # The big screen gets the board alone, even in a browser that has a seat.
    is_screen: bool = False
    # The id of the browser's own shelf, which is never stored with a seat.
    shelf: str = ""

    @classmethod
    def of(
        cls, browser: Browser, code: str, language: str | None, *, is_screen: bool = False
    ) -> "Viewer":
        known = language if language in dict(settings.LANGUAGES) else None
        return cls(
            code, browser.digest(code), known or settings.LANGUAGE_CODE, is_screen, browser.id
        )

    def may_see(self, room: RoomState) -> bool:
        """Asked before every snapshot, since any revision can take a seat away."""
        return self.is_screen or room.admits(self.digest)
