"""What the board says of the audience, and the panel of a viewer who plays along."""

from typing import NamedTuple

from game.engine.phases import Result, Voting
from game.screens.boards import phase_name
from game.screens.people import People, Person
from rooms.engine.rules import audience
from rooms.engine.state import RoomState
from rooms.storage.audience import Record


class Share(NamedTuple):
    person: Person
    percent: int


class AudienceVote(NamedTuple):
    # The vote's own number, as the recap has it.
    number: int
    is_runoff: bool
    picks: int
    favourites: tuple[Person, ...]
    # The largest first.
    shares: tuple[Share, ...]


class AudienceBoard(NamedTuple):
    # Those of the round whose result is on show.
    shown: tuple[AudienceVote, ...]
    # In the match: the votes that had picks, and those whose favourite was an imposter.
    votes: int
    right_votes: int


class ViewerPanel(NamedTuple):
    phase: str
    # Only during a vote, so that a panel outlasts the other steps.
    step: int | None
    suspect: Person | None
    # Known with the result.
    is_right: bool | None
    judged: int
    right: int
    may_ask: bool
    wants_seat: bool
    has_offer: bool
    # The room is split into tables, whose votes the audience does not see.
    is_split: bool


def audience_board_of(room: RoomState, people: People) -> AudienceBoard:
    state, phase = room.audience, room.game.phase
    shown = (
        tuple(_vote(phase, place, counts, people) for place, counts in state.shares.items())
        if isinstance(phase, Result)
        else ()
    )
    return AudienceBoard(shown, state.votes, state.right_votes)


def _vote(phase: Result, place: int, counts: dict[int, int], people: People) -> AudienceVote:
    # A vote that was open when the round ended is not among the round's.
    vote = phase.round.votes[place] if place < len(phase.round.votes) else None
    picks, leaders = sum(counts.values()), audience.favourites(counts)
    ranked = sorted(counts, key=lambda target: -counts[target])
    return AudienceVote(
        number=vote.clue_round if vote else phase.round.clue_round,
        is_runoff=bool(vote and vote.is_runoff),
        picks=picks,
        favourites=tuple(people[one] for one in ranked if one in leaders),
        shares=tuple(Share(people[one], round(100 * counts[one] / picks)) for one in ranked),
    )


def viewer_panel_of(room: RoomState, digest: str, record: Record, people: People) -> ViewerPanel:
    phase, suspect, is_right = room.game.phase, None, None
    if (pick := record.pick) and pick.deal == room.game.deals:
        if isinstance(phase, Voting):
            if pick.vote == len(phase.round.votes) and pick.target in phase.candidates:
                suspect = people[pick.target]
        elif isinstance(phase, Result) and phase.ending.winner:
            suspect, is_right = people[pick.target], pick.target in phase.round.deal.imposters
    return ViewerPanel(
        phase=phase_name(room.game),
        step=room.game.step if isinstance(phase, Voting) else None,
        suspect=suspect,
        is_right=is_right,
        judged=record.judged,
        right=record.right,
        may_ask=audience.may_ask_for_seat(room, digest),
        wants_seat=record.wants_seat,
        has_offer=audience.has_offer(room, digest),
        is_split=bool(room.tables),
    )
