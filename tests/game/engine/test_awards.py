from game.engine import commands as c
from game.engine.awards import awards
from tests.game.cast import A, B, C, D, E, in_room, on_one_phone


def given(table):
    return {award.title: (award.player, award.count) for award in awards(table.game)}


def test_the_host_can_finish_after_any_round_and_the_next_match_starts_afresh():
    table = on_one_phone().deal().vote_out(B).reveal().do(c.ShowPodium)
    assert (table.scores, len(given(table))) == ({A: 2}, 2)
    assert (table.deal().scores, given(table)) == ({}, {})


def test_awards_count_the_whole_match_and_carry_no_points():
    table = on_one_phone()
    for innocent in (B, C, B):
        table.deal().vote_out(innocent).reveal()
    table.deal().catch(A, "Pancake")
    assert given(table) == {
        "best_liar": (A, 3),
        "mind_reader": (A, 1),
        "most_wrongly_accused": (B, 2),
    }
    assert table.scores == {A: 7}


def test_an_award_needs_a_clear_winner():
    table = on_one_phone().deal().vote_out(B).vote_out(C).reveal()
    assert "most_wrongly_accused" not in given(table)


def test_only_open_ballots_make_a_sharpest_voter():
    ballots = {A: C, B: A, C: D, D: C, E: C}
    tables = [in_room(secret_ballots=is_secret) for is_secret in (False, True)]
    for table in tables:
        table.deal().to_vote().cast_ballots(ballots).reveal()
    assert [given(table).get("sharpest_voter") for table in tables] == [(B, 1), None]


def test_overruling_a_guess_takes_its_award_back():
    assert "mind_reader" not in given(on_one_phone().deal().catch(A, "Pancake").do(c.RejectGuess))


def test_a_jester_who_wanted_out_was_not_wronged():
    assert given(in_room(twists=("jester",)).deal().vote_out(E)) == {}
