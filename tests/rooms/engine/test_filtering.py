from dataclasses import replace

from game.engine.commands import AddPair, Configure, GiveClue, GuessWord, Rename
from game.screens.boards import people_of
from rooms.engine.commands import Say, SetChat, SetFamilyFilter
from rooms.engine.rules.filtering import HIDDEN
from rooms.screens.boards import seat_panel_of
from tests.game.cast import A, B, C, Table
from tests.rooms.cast import Gathering


def named(table, player, name):
    return table.do(Rename, player, player=player, name=name)


def name_of(table, player):
    return table.room.game.member(player).name


def told(table, player):
    return seat_panel_of(table.room, player, people_of(table.room.game)).stand_in_name


def test_turning_it_on_replaces_rude_names_with_free_ones():
    table = named(named(Gathering(), B, "BigBitch"), C, "Player 2").do(SetFamilyFilter, on=True)
    assert [name_of(table, player) for player in (B, C)] == ["Player 3", "Player 2"]


def test_only_whoever_was_renamed_is_told_why_and_only_until_they_pick_a_name():
    table = named(Gathering(), B, "Asshole99").do(SetFamilyFilter, on=True)
    assert (told(table, B), told(table, C)) == ("Player 2", "")
    assert told(table.deal(), B) == "Player 2"
    assert told(named(table, B, "Bea"), B) == ""


def test_a_change_of_language_applies_that_languages_words():
    table = named(Gathering(), B, "Pute").do(SetFamilyFilter, on=True)
    assert name_of(table, B) == "Pute"
    table.do(Configure, options=replace(table.room.game.options, language="fr"))
    assert name_of(table, B) == "Joueur 2"


def test_turning_it_on_cleans_the_chat_and_the_clues():
    table = named(Gathering(clues="typed"), B, "ShitFace").do(SetChat, on=True)
    table.do(Say, B, text="Hello").do(Say, C, text="oh sh!t").deal().play(Table.to_clues)
    room = table.do(GiveClue, A, text="bullshit").do(SetFamilyFilter, on=True).room
    assert [(line.name, line.text) for line in room.chat] == [("Player 2", "Hello")]
    assert [clue.text for clue in room.game.phase.round.clues] == [HIDDEN]
    assert "shit" not in repr(room).lower()


def test_turning_it_on_cleans_guesses_and_losers_pairs():
    table = Gathering(loser_adds_pair=True).deal().play(lambda game: game.vote_out(A))
    table.do(GuessWord, A, text="shit").do(AddPair, A, word_a="Tea", word_b="shit")
    assert "shit" not in repr(table.do(SetFamilyFilter, on=True).room)
