"""The part of a panel that only a passed phone has: who holds it, and who takes it next."""

import re
from typing import NamedTuple

from game.engine.clues import style_in
from game.engine.phases import Dealing, LastChance, Live, Voting
from game.engine.state import Game
from game.screens.people import People, Person

# "Player 3", in whichever language.
_NUMBERED = re.compile(r"\w+ [0-9]+")


class SharedPhone(NamedTuple):
    holder: Person | None = None
    # When strict mode locks the holder's card again.
    holds_until: float | None = None
    is_last_holder: bool = False
    # The holder gives their clue before passing the phone on.
    gives_clue: bool = False
    # The holder is seeing their card for the first time, and has asked for a new deal.
    is_first_look: bool = False
    has_asked: bool = False

    # While nobody holds it.
    next_holder: Person | None = None
    asks_name: bool = False
    free_faces: tuple[int, ...] = ()
    may_look_again: tuple[Person, ...] = ()
    is_strict: bool = False
    sets_pin: bool = False
    may_reset_pin: tuple[Person, ...] = ()
    mistyped_pin: tuple[Person, ...] = ()


def shared_phone_of(game: Game, people: People) -> SharedPhone:
    phase, holder = game.phase, game.holder
    if not isinstance(phase, Live):
        return SharedPhone()
    unseen = phase.waiting_for if isinstance(phase, Dealing) else ()
    if holder:
        return SharedPhone(
            holder=people[holder.player],
            holds_until=holder.until,
            is_last_holder=unseen == (holder.player,),
            is_first_look=holder.player in unseen,
            has_asked=isinstance(phase, Dealing) and phase.asker == holder.player,
            gives_clue=holder.player in unseen and style_in(phase.round).comes_with_deal,
        )
    waiting = phase.waiting_for if isinstance(phase, Voting) and not game.is_group_vote else unseen
    next_holder = game.member(waiting[0]) if waiting else None
    is_first_deal = bool(unseen) and not game.banked_wins.rounds
    # At a last chance the phone is in the hands of the one player who most wants to peek.
    lookers = () if isinstance(phase, LastChance) else phase.round.still_in
    return SharedPhone(
        next_holder=people[next_holder.id] if next_holder else None,
        asks_name=is_first_deal and bool(next_holder and _NUMBERED.fullmatch(next_holder.name)),
        free_faces=game.free_faces if is_first_deal else (),
        may_look_again=tuple(people[player] for player in lookers if player not in unseen),
        is_strict=game.is_strict,
        sets_pin=next_holder is not None and next_holder.pin is None,
        may_reset_pin=tuple(people[player.id] for player in game.members),
        mistyped_pin=tuple(people[p.id] for p in game.members if p.pin and p.pin.was_mistyped),
    )
