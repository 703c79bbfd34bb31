"""Passing the reasons for a thumbs-down to the editors' inbox."""

import hashlib
from contextlib import suppress
from uuid import UUID

from feedback import notes
from feedback.models import Kind, Note
from game.engine.phases import Result
from game.engine.state import Game


def record(game_id: UUID, before: Game, after: Game) -> None:
    """Each player has one note for a deal, which follows their reason as it changes."""
    old, new = before.phase, after.phase
    if not (isinstance(old, Result) and isinstance(new, Result)) or new.round.deal.source is None:
        return
    deal = new.round.deal
    for player in {player for player, _ in old.dislikes.items() ^ new.dislikes.items()}:
        key = hashlib.sha256(f"{game_id}:{deal.serial}:{player}".encode()).hexdigest()[:32]
        if player not in new.dislikes:
            notes.withdraw(key)
            continue
        note = Note(
            key=key,
            kind=Kind.THUMBS_DOWN,
            reason=new.dislikes[player].value,
            pair_id=deal.source,
            word_a=deal.word.text,
            word_b=deal.other_word.text if deal.other_word else "",
        )
        # The thumb itself still counts in the pair's statistics.
        with suppress(notes.InboxFull):
            notes.receive(note)
