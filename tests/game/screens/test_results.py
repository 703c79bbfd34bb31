"""What the result screen says of how a round ended, and of what comes next."""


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
    assert "An imposter was caught, and the rest left" in phone.do("pass_last_chance")


def test_too_few_players_are_offered_another_player_and_then_another_round(phone):
    phone.quick_play(players=3)
    result = phone.do("remove_player", player=civilians(phone)[0])
    assert ("Add a player" in result, "Play again" in result) == (True, False)
    assert "Play again" in phone.do("add_player", name="Zoe")
