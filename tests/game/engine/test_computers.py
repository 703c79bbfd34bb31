from dataclasses import replace

import pytest

from game.engine import commands as c
from game.engine.phases import Discussion, Voting
from game.engine.refusals import Reason
from game.engine.rounds import Ending, Ground
from game.engine.rules.results import pair_is_owed
from game.screens.boards import board_of
from tests.game.cast import A, B, C, D, E, in_room, on_one_phone


def with_computers(people=3, computers=2, **options):
    table = in_room(people, **options)
    table.host = min(people, C)
    return table.do(c.SeatComputers, count=computers)


def computers_of(table):
    return [(player.name, player.face) for player in table.game.computers]


def test_the_host_sets_how_many_computers_sit_and_clues_are_then_typed():
    table = with_computers().do(c.SeatComputers, count=2)
    assert computers_of(table) == [("Melo", 4), ("Pina", 10)]
    assert table.game.options.clues == "auto"
    assert computers_of(table.do(c.SeatComputers, count=1)) == [("Melo", 4)]


def test_a_character_whose_name_or_face_is_taken_gets_another():
    table = in_room(3).do(c.Rename, player=A, name="zesty").do(c.SeatComputers, count=9)
    assert computers_of(table)[-1][0] == "Zesty 2"
    assert len({player.face for player in table.game.players}) == 12


@pytest.mark.parametrize(
    ("table", "fields", "reason"),
    [
        (in_room(3), {"by": A}, Reason.HOST_ONLY),
        (on_one_phone(3), {}, Reason.OPTION_OFF),
        (in_room(3).deal(), {}, Reason.ROUND_IN_PROGRESS),
        (in_room(3), {"count": 10}, Reason.TOO_MANY_COMPUTERS),
        (in_room(14), {}, Reason.TOO_MANY_PLAYERS),
        (in_room(3, mode="odd_question"), {}, Reason.COMPUTERS_NEED_WORDS),
    ],
)
def test_where_computers_cannot_sit(table, fields, reason):
    assert table.refusal(c.SeatComputers, **{"count": 2, **fields}) is reason


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"clues": "spoken"}, Reason.COMPUTERS_NEED_TYPING),
        ({"mode": "odd_question"}, Reason.COMPUTERS_NEED_WORDS),
    ],
)
def test_options_that_seated_computers_cannot_play_are_refused(options, reason):
    table = with_computers()
    assert table.refusal(c.Configure, options=replace(table.game.options, **options)) is reason


def test_there_are_no_challenges_while_a_computer_is_seated():
    assert with_computers(twists=("challenges",)).deal().round.challenge is None
    assert (
        with_computers(twists=("challenges",)).do(c.SeatComputers, count=0).deal().round.challenge
    )


@pytest.mark.parametrize(
    ("people", "minutes", "phase"), [(1, None, Voting), (1, 1, Discussion), (2, None, Discussion)]
)
def test_somebody_alone_skips_the_discussion_unless_it_is_timed(people, minutes, phase):
    table = with_computers(people, 4, discussion_minutes=minutes).deal().to_discussion()
    assert isinstance(table.phase, phase)


def test_a_computer_that_loses_owes_no_pair():
    table = with_computers(loser_adds_pair=True).deal().vote_out(D).reveal()
    assert (table.phase.loser, pair_is_owed(table.game)) == (D, False)


@pytest.mark.parametrize("is_secret", [False, True])
def test_only_a_computer_gives_its_reason_and_never_for_a_secret_ballot(is_secret):
    table = with_computers(secret_ballots=is_secret).deal().to_clues()
    table.do(c.GiveClue, by=A, text="iron").to_vote().do(c.Abstain, by=E)
    for voter in (B, D):
        table.do(c.CastBallot, by=voter, target=A, doubted="iron", ground=Ground.VAGUE)
    vote = board_of(table.close_vote().game).last_vote
    said = [(one.person.id, one.ground, one.clue) for one in vote.doubts]
    assert said == ([] if is_secret else [(D, Ground.VAGUE, "iron"), (E, Ground.NONE, "")])


def test_only_a_computer_abstains_and_the_vote_does_not_wait_for_it():
    table = with_computers().deal().to_vote()
    assert table.refusal(c.Abstain, by=B) is Reason.NOT_YOURS
    assert set(table.do(c.Abstain, by=D).phase.waiting_for) == {A, B, C, E}


def test_a_round_alone_has_three_votes_and_no_tie_break():
    table = with_computers(people=1, computers=4, runoff=True).deal()
    for _ in range(3):
        if table.round.votes:
            table.do(c.NextClueRound)
        table.to_vote().do(c.CastBallot, by=A, target=B).do(c.CastBallot, by=B, target=C)
        for computer in (C, D, E):
            table.do(c.Abstain, by=computer)
    assert (table.phase.ending, len(table.round.votes)) == (Ending.OUT_OF_VOTES, 3)
