"""Telling the editors how a pair fared. No record holds a name or a custom word."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from uuid import UUID

from feedback import notes
from feedback.models import Kind, Note
from game.engine.phases import Live, Result
from game.engine.rounds import Origin, Round, Side
from game.engine.state import Game
from game.engine.words import Pair
from wordpacks.models import Play
from wordpacks.text import letters_key

OUTCOMES: dict[Side | None, Play.Outcome] = {
    Side.CIVILIANS: Play.Outcome.CIVILIANS,
    Side.IMPOSTERS: Play.Outcome.IMPOSTERS,
    # Neither side won, so the round says nothing of how hard the pair is.
    Side.ALONE: Play.Outcome.SCRAPPED,
    None: Play.Outcome.SCRAPPED,
}


def record(game_id: UUID, before: Game, after: Game) -> None:
    """Record a round when it ends, and again when its result changes."""
    old, new = before.phase, after.phase
    if isinstance(new, Result) and new != old:
        played, winner = new.round, new.ending.winner
        if any(player.is_computer and player.id in played.deal.cast for player in after.players):
            # How computers fare says nothing of how hard the pair is. People's thumbs still count.
            played, winner = replace(played, guesses=()), None
        _write(game_id, played, OUTCOMES[winner], list(new.thumbs.values()))
    elif isinstance(old, Live) and isinstance(new, Live) and after.deals != before.deals:
        requested = new.round.deal.origin is Origin.REQUESTED
        _write(game_id, old.round, Play.Outcome.REDEALT if requested else Play.Outcome.SCRAPPED, [])


def _write(game_id: UUID, played: Round, outcome: Play.Outcome, thumbs: list[bool]) -> None:
    if played.deal.source is None:
        return
    figures = {
        "pair_id": played.deal.source,
        "key": letters_key(Pair(played.deal.word, played.deal.other_word).key),
        "outcome": outcome,
        "guesses": len(played.guesses),
        "right_guesses": sum(guess.is_right for guess in played.guesses),
        "thumbs_up": thumbs.count(True),
        "thumbs_down": thumbs.count(False),
    }
    deal = hashlib.sha256(f"{game_id}:{played.deal.serial}".encode()).hexdigest()[:32]
    # One query, which replaces whatever was stored for this deal before.
    Play.objects.bulk_create(
        [Play(deal=deal, **figures)],
        update_conflicts=True,
        unique_fields=["deal"],
        update_fields=list(figures),
    )


def record_dislikes(game_id: UUID, before: Game, after: Game) -> None:
    """Pass the reasons for a thumbs-down to the inbox: one note for each player and deal."""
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
