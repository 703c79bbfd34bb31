"""A viewer's panel: their buttons and their own choices. It never depends on their role.

Panels are hashable, and most viewers' are equal, so each distinct one is rendered once.
"""

import re
from typing import Literal, NamedTuple

from game.engine import constants, points
from game.engine.context import Actor
from game.engine.options import Mode
from game.engine.phases import (
    Clues,
    Dealing,
    Discussion,
    LastChance,
    Live,
    Lobby,
    Paused,
    Result,
    Voting,
)
from game.engine.rules import dealing, endings, results, voting
from game.engine.state import Game, Holder
from game.engine.words import Dislike
from game.screens.boards import phase_name
from game.screens.people import People, Person, people_of

# "Player 3", in whichever language.
_NUMBERED = re.compile(r"\w+ [0-9]+")


class Panel(NamedTuple):
    """A tuple, being built and hashed for every socket on every update: a dataclass is slower."""

    phase: str
    step: int
    deal: int
    on_one_phone: bool
    is_host: bool
    asks_questions: bool = False
    # The host has only computers for company, so nobody needs hurrying.
    is_solo: bool = False
    is_in: bool = False
    has_card: bool = False
    may_ask_for_new_deal: bool = False
    # The viewer has something to do: get ready, speak, vote, guess or add a pair.
    has_turn: bool = False
    # When the host may close the vote or pass the last chance.
    host_may_act_at: float | None = None
    # For the host of an open vote: how many ballots are in, and how many are not.
    ballots: tuple[int, int] = (0, 0)
    # How many players a deal needs, if there are fewer.
    players_needed: int | None = None
    # In the lobby: the viewer's face, and those that they could have instead.
    face: int | None = None
    free_faces: tuple[int, ...] = ()
    types_answer: bool = False
    answer: str = ""
    types_clue: bool = False
    may_skip_discussion: bool = False
    # A wrong guess would end the round, so saying it aloud gives nothing away.
    guess_is_final: bool = False
    has_timer: bool = False
    is_paused: bool = False
    is_group_vote: bool = False
    ballot: Person | None = None
    # Everyone else has voted, so the viewer's ballot cannot be taken back.
    is_last_voter: bool = False
    # The viewer has the screen to themselves, and something to go on.
    may_cross_off: bool = False
    suspects: tuple[Person, ...] = ()
    prediction: Person | None = None
    may_rate: bool = False
    # By the round on show: the options may already be the next one's.
    rates_questions: bool = False
    thumb: bool | None = None
    dislike: Dislike | None = None
    # In Classic there is no second word for the first to be too like or unlike.
    has_two_words: bool = False
    may_count_guess: bool = False
    may_reject_guess: bool = False
    owes_pair: Person | None = None
    # When the pair that this viewer has just added will be dealt.
    added_pair: Literal["soon", "without computers"] | None = None
    match_is_over: bool = False

    # The shared phone.
    holder: Person | None = None
    # When strict mode locks the holder's card again.
    holds_until: float | None = None
    next_holder: Person | None = None
    is_last_holder: bool = False
    is_strict: bool = False
    sets_pin: bool = False
    asks_name: bool = False
    may_look_again: tuple[Person, ...] = ()
    may_reset_pin: tuple[Person, ...] = ()
    mistyped_pin: tuple[Person, ...] = ()


def panel_of(game: Game, actor: Actor, people: People | None = None) -> Panel:
    people, phase = people or people_of(game), game.phase
    panel = Panel(
        phase=phase_name(game),
        step=game.step,
        deal=game.deals,
        on_one_phone=game.on_one_phone,
        is_host=actor.is_host,
        asks_questions=game.options.asks_questions,
        is_solo=actor.is_host and game.is_solo,
        players_needed=dealing.players_needed(game),
    )
    if isinstance(phase, Live):
        panel = _in_round(panel, game, phase, actor, people)
        return _on_shared_phone(panel, game, phase, people) if game.on_one_phone else panel
    if isinstance(phase, Lobby) and actor.player:
        panel = panel._replace(face=people[actor.player].face, free_faces=game.free_faces)
    return _after_round(panel, game, phase, actor, people) if isinstance(phase, Result) else panel


def _in_round(panel: Panel, game: Game, phase: Live, actor: Actor, people: People) -> Panel:
    played, player = phase.round, actor.player
    is_in = player in played.still_in
    panel = panel._replace(
        is_in=is_in,
        has_card=player in played.deal.cast,
        may_cross_off=player is not None and isinstance(phase, Clues | Discussion | Voting),
        may_ask_for_new_deal=(is_in or game.on_one_phone)
        and not panel.players_needed
        and dealing.is_before_first_clue(game)
        and played.deal.requests_in_a_row < constants.MAX_NEW_DEALS_IN_A_ROW,
    )
    if player is not None and voting.may_predict(game, player):
        suspects = tuple(people[suspect] for suspect in played.still_in)
        prediction = played.predictions.get(player)
        panel = panel._replace(suspects=suspects, prediction=people.get(prediction or 0))

    match phase:
        case Dealing():
            return panel._replace(
                has_turn=is_in and player not in phase.ready,
                types_answer=is_in and panel.asks_questions,
                answer=played.answers.get(player or 0, ""),
            )
        case Clues():
            speaks = player == phase.speaker
            return panel._replace(
                has_turn=speaks,
                types_clue=speaks and game.has_typed_clues,
                may_skip_discussion=not game.options.discussion_minutes,
            )
        case Discussion(timer=timer):
            return panel._replace(has_timer=timer is not None, is_paused=isinstance(timer, Paused))
        case Voting():
            closes_at = phase.opened_at + constants.CLOSE_VOTE_AFTER_SECONDS
            return panel._replace(
                has_turn=player in phase.waiting_for,
                ballot=people[phase.ballots[player]] if player in phase.ballots else None,
                is_last_voter=phase.waiting_for == (player,),
                is_group_vote=game.is_group_vote,
                ballots=(len(phase.ballots), len(phase.waiting_for)) if actor.is_host else (0, 0),
                host_may_act_at=closes_at if actor.is_host else None,
            )
        case LastChance():
            return panel._replace(
                has_turn=game.on_one_phone or player == phase.guesser,
                guess_is_final=bool(endings.ending_of(played, game.options, after_vote=True)),
                host_may_act_at=phase.opened_at + constants.PASS_LAST_CHANCE_AFTER_SECONDS,
            )
        case _:
            return panel


def _on_shared_phone(panel: Panel, game: Game, phase: Live, people: People) -> Panel:
    waiting = phase.waiting_for if isinstance(phase, Dealing | Voting) else ()
    match game.holder:
        case Holder(player=player, purpose=purpose, until=until):
            return panel._replace(
                holder=people[player],
                holds_until=until,
                has_card=purpose == "card",
                may_cross_off=purpose == "ballot",
                types_answer=panel.asks_questions
                and isinstance(phase, Dealing)
                and player in waiting,
                is_last_holder=isinstance(phase, Dealing) and waiting == (player,),
            )
    next_holder = game.member(waiting[0]) if waiting and not panel.is_group_vote else None
    unseen = waiting if isinstance(phase, Dealing) else ()
    is_first_deal = bool(unseen) and not game.banked_wins.rounds
    # At a last chance the phone is in the hands of the one player who most wants to peek.
    lookers = () if isinstance(phase, LastChance) else phase.round.still_in
    return panel._replace(
        next_holder=people[next_holder.id] if next_holder else None,
        is_strict=game.is_strict,
        may_reset_pin=tuple(people[player.id] for player in game.members),
        mistyped_pin=tuple(people[p.id] for p in game.members if p.pin and p.pin.was_mistyped),
        asks_name=is_first_deal and bool(next_holder and _NUMBERED.fullmatch(next_holder.name)),
        free_faces=game.free_faces if is_first_deal else (),
        sets_pin=next_holder is not None and next_holder.pin is None,
        may_look_again=tuple(people[player] for player in lookers if player not in unseen),
    )


def owes_pair(game: Game, people: People) -> Person | None:
    phase = game.phase
    if isinstance(phase, Result) and results.pair_is_owed(game):
        return people.get(phase.loser or 0)
    return None


def _after_round(panel: Panel, game: Game, phase: Result, actor: Actor, people: People) -> Panel:
    deal, loser = phase.round.deal, owes_pair(game, people)
    is_author = phase.pair_added_by and (game.on_one_phone or actor.player == phase.pair_added_by)
    return panel._replace(
        has_turn=loser is not None and (game.on_one_phone or actor.player == loser.id),
        owes_pair=loser,
        added_pair=("without computers" if game.computers else "soon") if is_author else None,
        may_rate=deal.source is not None and (game.on_one_phone or actor.player in deal.cast),
        rates_questions=deal.mode is Mode.ODD_QUESTION,
        thumb=phase.thumbs.get(actor.player or results.TABLE),
        dislike=phase.dislikes.get(actor.player or results.TABLE),
        has_two_words=deal.mode is not Mode.CLASSIC,
        may_count_guess=actor.is_host and results.may_count_guess(phase),
        may_reject_guess=actor.is_host and results.may_reject_guess(phase),
        match_is_over=points.match_is_over(game),
    )
