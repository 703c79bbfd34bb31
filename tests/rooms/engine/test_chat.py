import pytest

from game.engine.commands import AddPair, GiveClue, GuessWord, RemovePlayer, Rename
from game.engine.modes import MODES
from game.engine.refusals import Reason
from rooms.engine import constants
from rooms.engine.commands import Mute, React, Say, SetChat, SetFamilyFilter
from rooms.engine.refusals import RoomReason
from tests.game.cast import A, B, C, Table
from tests.rooms.cast import Gathering, phone


def chatting(**options):
    return Gathering(**options).do(SetChat, on=True)


def lines(table):
    return [line.text for line in table.room.chat]


def test_chat_is_off_until_the_host_turns_it_on_and_turning_it_off_empties_it():
    assert Gathering().refusal(Say, text="Hi") == RoomReason.CHAT_OFF
    table = chatting().do(Say, B, text=" Hi \n there ").do(React, C, emoji="👍")
    assert lines(table) == ["Hi there", "👍"]
    assert lines(table.do(SetChat, on=False).do(SetChat, on=True)) == []


def test_a_line_is_bounded_and_a_reaction_is_one_of_the_set():
    table, longest = chatting(), "x" * constants.MAX_CHAT_LENGTH
    assert table.refusal(Say, text="\u200b ") == Reason.TEXT_EMPTY
    assert table.refusal(Say, text=longest + "x") == Reason.TEXT_TOO_LONG
    assert table.refusal(React, emoji="Pancake") == Reason.MALFORMED
    assert lines(table.do(Say, text=longest)) == [longest]


def test_a_burst_is_slowed_for_its_sender_alone():
    table = chatting()
    for _ in range(constants.CHAT_BURST):
        table.do(Say, B, text="Hi")
    assert table.refusal(React, B, emoji="👍") == RoomReason.CHAT_TOO_FAST
    table.do(Say, C, text="Hush").wait(constants.CHAT_BURST_SECONDS).do(Say, B, text="Sorry")
    assert lines(table)[-2:] == ["Hush", "Sorry"]


def test_only_the_newest_lines_are_kept():
    table, sent = chatting(), [str(number) for number in range(constants.CHAT_HISTORY + 3)]
    for text in sent:
        table.wait(constants.CHAT_BURST_SECONDS).do(Say, text=text)
    assert lines(table) == sent[3:]


def test_a_resent_line_appears_once_however_many_came_between():
    table = chatting()
    for text in "abcdefa":
        table.wait(constants.CHAT_BURST_SECONDS).do(Say, id=text, text=text)
    assert lines(table) == list("abcdef")


def test_a_muted_player_can_neither_speak_nor_react_until_unmuted():
    table = chatting().do(Mute, player=B, on=True)
    assert table.refusal(Say, B, text="Hi") == RoomReason.MUTED
    assert table.refusal(React, B, emoji="👍") == RoomReason.MUTED
    assert lines(table.do(Mute, player=B, on=False).do(Say, B, text="Hi")) == ["Hi"]


def test_leaving_and_joining_again_does_not_lift_a_mute():
    table = chatting().do(Mute, player=B, on=True).do(RemovePlayer, B, player=B)
    assert table.join(phone(B), "Ben").refusal(Say, B, text="Hi") == RoomReason.MUTED
    again = table.player_at(phone(B))
    table.do(Mute, player=again, on=False).do(RemovePlayer, B, player=again)
    assert lines(table.join(phone(B), "Ben").do(Say, B, text="Hi")) == ["Hi"]


@pytest.mark.parametrize("text", ["pancake", "I love PANCAKES!", "Flapjack", "pan\x00cake"])
def test_a_line_with_the_senders_own_word_is_held_back(text):
    assert chatting().deal().refusal(Say, B, text=text) == Reason.SAYS_OWN_WORD


@pytest.mark.parametrize("mode", MODES)
def test_a_word_that_the_sender_does_not_hold_is_never_held_back(mode):
    table = chatting(mode=mode).deal().join("late", "Zoe")
    table.do(Say, A, text="Pancake").do(Say, B, text="Waffle").do(Say, "late", text="Pancake")
    assert len(lines(table)) == 3


def test_the_word_may_be_said_once_the_round_is_over():
    table = chatting().deal().play(lambda game: game.catch(A))
    assert lines(table.do(Say, B, text="Pancake")) == ["Pancake"]


def test_the_family_filter_covers_names_clues_and_chat_only_while_it_is_on():
    table = chatting(clues="typed").deal().play(Table.to_clues).do(SetFamilyFilter, on=True)
    assert table.join_refusal("new", "Shit") == RoomReason.RUDE
    assert table.refusal(Rename, B, player=B, name="Shit") == RoomReason.RUDE
    assert table.refusal(GiveClue, A, text="shit") == RoomReason.RUDE
    assert table.refusal(Say, text="oh shit") == RoomReason.RUDE
    assert lines(table.do(SetFamilyFilter, on=False).do(Say, text="oh shit")) == ["oh shit"]


def test_the_family_filter_covers_a_guess_and_a_losers_pair_which_everyone_will_see():
    table = chatting(loser_adds_pair=True).deal().do(SetFamilyFilter, on=True)
    table.play(lambda game: game.vote_out(A))
    assert table.refusal(GuessWord, A, text="shit") == RoomReason.RUDE
    table.do(GuessWord, A, text="Toast")
    assert table.refusal(AddPair, A, word_a="Tea", word_b="shit") == RoomReason.RUDE
    assert table.do(AddPair, A, word_a="Tea", word_b="Coffee").room.game.added_pairs
