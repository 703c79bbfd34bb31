"""What the result screen says of how a round ended, and of what comes next."""

import pytest


def civilians(phone):
    return [player for player in phone.deal.cast if player not in phone.deal.imposters]


def vote_again(phone, target):
    for command in ("next_clue_round", "end_clues", "open_vote"):
        phone.do(command)
    return phone.do("accuse", target=target)


def before_headline(text):
    return text.partition(" win")[0]


def test_the_deciding_vote_is_shown_even_after_an_earlier_guess(phone):
    phone.set_up(players=4, imposters=2)
    phone.catch_imposter()
    out = civilians(phone)[0]
    assert f"Player {out} was not an imposter" in before_headline(vote_again(phone, out))


def test_an_old_vote_is_not_shown_as_the_cause_when_a_departure_ends_the_round(phone):
    phone.quick_play(players=3)
    phone.to_vote()
    phone.do("close_vote")
    result = phone.do("remove_player", player=civilians(phone)[0])
    assert "The imposter wins" in result
    assert "Nobody is out" not in before_headline(result)


def test_an_imposter_who_left_is_not_said_to_have_been_caught(phone):
    phone.set_up(players=6, imposters=2)
    phone.to_vote()
    caught, leaver = phone.deal.imposters
    phone.do("remove_player", player=leaver)
    phone.do("accuse", target=caught)
    assert "those who were not caught left the game" in phone.do("pass_last_chance")


def test_too_few_players_are_offered_another_player_and_then_another_round(phone):
    phone.quick_play(players=3)
    result = phone.do("remove_player", player=civilians(phone)[0])
    assert ("Add a player" in result, "Play again" in result) == (True, False)
    assert "Play again" in phone.do("add_player", name="Zoe")


def test_the_verdict_and_the_result_count_the_imposters_truly(phone):
    phone.set_up(players=8)
    phone.to_vote()
    assert "2 imposters are still among you." in phone.do("close_vote")
    phone.quick_play(3)
    assert "The imposter was caught." in phone.catch_imposter()


def test_a_departure_that_ends_the_round_is_named(phone):
    phone.quick_play(3)
    civilian = phone.game.phase.round.civilians[0]
    text = phone.do("remove_player", player=civilian)
    assert f"Player {civilian} left the game. Only one civilian is left" in text


@pytest.mark.parametrize("is_on", [True, False])
def test_the_rules_sheet_describes_this_game(phone, is_on):
    phone.set_up(last_chance=is_on and "on", keep_playing=is_on and "on")
    assert ("can still steal the win" in phone.text) is is_on
    assert ("One vote decides." in phone.text) is not is_on


def test_spanish_counts_ballots_as_votos(phone):
    phone.client.cookies["django_language"] = "es"
    phone.set_up(players=3, group_vote="False", language="en")
    phone.to_vote()
    for voter, target in ((1, 2), (2, 1), (3, 1)):
        phone.do("take_phone", player=voter, purpose="ballot")
        text = phone.do("cast_ballot", target=target)
    assert "2 votos" in text
