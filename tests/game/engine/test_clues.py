import pytest

from game.engine import commands as c
from game.engine import dispatch
from game.engine.guards import require_own_word_unsaid
from game.engine.phases import Discussion, Voting
from game.engine.refusals import Reason, Refusal
from game.engine.rounds import Clue
from tests.game.cast import A, B, C, D, E, in_room, on_one_phone


def typing(players=5, **options):
    return in_room(players, clues="typed", **options).deal().to_clues()


def test_everyone_speaks_once_and_then_they_discuss():
    table = in_room().deal().to_clues()
    for speaker in (A, B, C, D, E):
        assert table.phase.speaker == speaker
        table.do(c.EndTurn, by=speaker)
    assert isinstance(table.phase, Discussion)


def test_only_the_speaker_or_the_host_ends_a_turn():
    table = in_room().deal().to_clues()
    assert table.refusal(c.EndTurn, by=D) is Reason.NOT_YOURS
    assert table.refusal(c.EndClues, by=A) is Reason.HOST_ONLY
    assert table.do(c.EndTurn, by=C).phase.speaker == B


def test_one_phone_has_no_turns_to_end():
    assert on_one_phone().deal().to_clues().refusal(c.EndTurn) is Reason.OPTION_OFF


def test_only_the_first_clue_round_is_silent(seat):
    table = seat(silent_first_clue=True).deal().to_clues()
    assert isinstance(table.do(c.EndClues).phase, Voting)
    assert isinstance(table.tie().to_clues().do(c.EndClues).phase, Discussion)


def test_typed_clues_are_kept_through_every_clue_round():
    table = typing().do(c.GiveClue, by=A, text="  Golden \n brown ").tie().to_clues()
    opener = table.phase.speaker
    table.do(c.GiveClue, by=opener, text="Flat")
    assert table.round.clues == (Clue(1, A, "Golden brown"), Clue(2, opener, "Flat"))


def test_nobody_types_for_the_speaker_not_even_the_host():
    assert typing().refusal(c.GiveClue, by=C, text="Flat") is Reason.NOT_YOURS


def test_clues_cannot_be_typed_unless_that_is_on():
    assert in_room().deal().to_clues().refusal(c.GiveClue, by=A, text="Flat") is Reason.OPTION_OFF


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", Reason.TEXT_EMPTY),
        ("\u200b \u2800", Reason.TEXT_EMPTY),
        ("x" * 31, Reason.TEXT_TOO_LONG),
        ("one two three four", Reason.CLUE_TOO_MANY_WORDS),
        ("CREME brulee!", Reason.CLUE_REPEATED),
        ("fluffy pancakes", Reason.SAYS_OWN_WORD),
        ("Flapjack", Reason.SAYS_OWN_WORD),
    ],
)
def test_a_clue_that_breaks_a_rule_is_refused(text, reason):
    table = typing().do(c.GiveClue, by=A, text="Crème brûlée")
    assert table.refusal(c.GiveClue, by=B, text=text) is reason


@pytest.mark.parametrize("text", ["x" * 30, "one two three", "🥄", "甘い"])
def test_a_clue_within_the_limits_ends_the_turn(text):
    assert typing().do(c.GiveClue, by=A, text=text).phase.speaker == B


def test_one_word_clues_are_enforced_when_typed():
    table = typing(one_word_clues=True)
    assert table.refusal(c.GiveClue, by=A, text="two words") is Reason.CLUE_TOO_MANY_WORDS
    assert table.do(c.GiveClue, by=A, text="well-done").phase.speaker == B


@pytest.mark.parametrize("options", [{}, {"mode": "classic"}, {"twists": ("mr_white",)}])
def test_a_clue_is_never_checked_against_a_word_that_the_speaker_does_not_hold(options):
    table = typing(8, **options).do(c.GiveClue, by=A, text="Pancake").do(c.EndTurn)
    assert len(table.do(c.GiveClue, by=C, text="Waffle").round.clues) == 2


def test_the_turn_timer_skips_the_absent():
    table = typing(3, turn_seconds=15)
    assert table.wait(14).phase.speaker == A
    assert table.wait(1).phase.speaker == B
    assert table.wait(3600).phase.speaker == C
    assert isinstance(table.wait(15).phase, Discussion)


def test_spoken_turns_are_never_timed():
    assert dispatch.deadline(in_room(turn_seconds=15).deal().to_clues().game) is None


def is_held_back(table, player, line):
    try:
        require_own_word_unsaid(table.game, player, line)
    except Refusal:
        return True
    return False


def test_a_chat_line_is_held_back_only_for_the_senders_own_word():
    table = in_room().deal().vote_out(B).do(c.AddPlayer, name="Finn")
    senders = [player.id for player in table.game.members]
    assert [p for p in senders if is_held_back(table, p, "I love waffles")] == [A]
    assert [p for p in senders if is_held_back(table, p, "I love pancakes")] == [B, C, D, E]


def test_the_word_may_be_said_once_the_round_is_over():
    assert not is_held_back(in_room().deal().catch(A), B, "Pancake")


def test_a_clue_that_differs_by_a_sign_is_a_new_clue():
    table = in_room(clues="typed").deal().to_clues()
    for text in ("C++", "C#"):
        table.do(c.GiveClue, by=table.phase.speaker, text=text)
    assert [clue.text for clue in table.round.clues] == ["C++", "C#"]
