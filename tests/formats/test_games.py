"""Every game and room that a release stored has lost nothing, and plays on to the right points."""

import time

from tests.formats.releases import each, every_release
from tests.formats.tables import Room, browser, missing, odd_ones_out, reopen, text_of, word_on

JESTERS_LINE = "Get yourself voted out"


def after_catching(imposters, scores):
    return {n: score + (0 if n in imposters else len(imposters)) for n, score in scores.items()}


def finish_answers(table, given):
    """The stored answers stay secret until the rest are in."""
    assert missing(given.values(), table.board) == [*given.values()]
    for name in table.cast:
        if name not in given:
            table.answer(name, "Seven")
    assert missing(given.values(), table.board) == []


def take_typed_turn(table, stored):
    before = time.time()
    table.do("give_clue", by=stored["speaker"], text="Splendid")
    assert missing([*stored["shown"], "Splendid"], table.board) == []
    assert before <= table.ends_at - stored["turn_seconds"] + 0.01 <= time.time() + 0.02


def finish_vote(table, stored, imposter):
    """The ballots still to come go to a civilian, so only the stored ones catch the imposter."""
    voted = list(stored["ballots"])
    waiting = [name for name in table.cast if name not in voted]
    if "tied" in stored and isinstance(table, Room):
        untied = next(name for name in voted if name not in stored["tied"])
        assert table.players[imposter].ask("cast_ballot", target=table.ids[untied])["reason"]
    table.vote(dict.fromkeys(waiting, voted[0]))
    assert table.phase == ("result" if "answers" in stored else "last_chance")


def check_cards(table, stored):
    for player in stored.get("locked", stored.get("phone", {}).get("pins", [])):
        assert table.card(player, pin="9999") is None
    assert table.cards() == stored["cards"]
    if "hint" in stored:
        assert missing([stored["hint"]], table.card(odd_ones_out(stored["cards"])[0])) == []
    if "jester" in stored:
        assert jesters(table) == [stored["jester"]]


def jesters(table):
    return [name for name in table.cast if JESTERS_LINE in table.card(name)]


def check_next_deal(table, stored):
    """The mode and the twists have lasted too."""
    cards = stored["cards"]
    if "" in cards.values():  # Classic, or Mr White.
        dealt = table.cards()
        assert "" in dealt.values()
        assert len(odd_ones_out(dealt)) == len(odd_ones_out(cards))
    if "jester" in stored:
        assert len(jesters(table)) == 1
    if "answers" in stored:
        assert word_on(table.card(table.cast[0])).endswith("?")
    if "challenge" in stored:
        if table.phase == "dealing":
            table.do("start_clues")
        assert missing(["Challenge"], table.board) == []


def is_ordinary_round(stored):
    is_jesters_chance = "jester" in stored and "out" not in stored
    return "cards" in stored and "is_trick" not in stored and not is_jesters_chance


@each("tables", is_ordinary_round)
def test_a_round_plays_on_to_its_result_and_a_new_deal(upgraded, stored):
    imposters, out = odd_ones_out(stored["cards"]), stored.get("out", [])
    with reopen(upgraded, stored) as table:
        if stored.get("answers"):
            finish_answers(table, stored["answers"])
        check_cards(table, stored)
        if "speaker" in stored:
            take_typed_turn(table, stored)
        if "watch" in stored:
            assert missing(table.cast, table.host.get(stored["watch"]).text) == []
        if "ballots" in stored:
            finish_vote(table, stored, imposters[0])
            out = imposters
        table.catch(imposters, out)
        assert table.scores == after_catching(imposters, stored["scores"])
        if "has_secret_ballots" in stored:
            assert table.shows_voters is not stored["has_secret_ballots"]
        if "ends_match" in stored:
            assert "See the podium" in table.board
            assert "Play again" not in table.board

        table.do("start_round")
        assert table.phase == "dealing"
        check_next_deal(table, stored)


@each("tables", lambda stored: "jester" in stored and "out" not in stored)
def test_a_jester_who_is_voted_out_first_scores_alone(upgraded, stored):
    jester, scores = stored["jester"], stored["scores"]
    with reopen(upgraded, stored) as table:
        check_cards(table, stored)
        table.vote_out(jester)
        assert table.scores == scores | {jester: scores[jester] + 3}


@each("tables", lambda stored: "is_trick" in stored)
def test_a_trick_stays_secret_until_its_vote_and_scores_nothing(upgraded, stored):
    with reopen(upgraded, stored) as table:
        check_cards(table, stored)
        assert "It was a trick" not in text_of(table.board)
        table.vote_out("Ben")
        assert "It was a trick" in text_of(table.board)
        assert table.scores == stored["scores"]


@each("tables", lambda stored: "cards" not in stored)
def test_a_game_between_rounds_plays_another(upgraded, stored):
    scores = stored["scores"]
    with reopen(upgraded, stored) as table:
        if table.phase != "lobby":
            assert table.scores == scores
        if table.phase == "podium":
            scores = dict.fromkeys(scores, 0)

        table.do("start_round")
        cards = table.cards()
        if "pairs" in stored:
            assert sorted(set(cards.values())) in stored["pairs"]
        for sitting_out in table.ids.keys() - table.cast:
            assert table.card(sitting_out) is None
        table.catch(odd_ones_out(cards))
        assert table.scores == after_catching(odd_ones_out(cards), scores)


@each("computers", lambda stored: "ballots" in stored)
def test_the_ballots_of_computers_count(upgraded, stored):
    """One vote decides this round, and the one person's ballot goes with most of the others."""
    [imposter], against = stored["imposters"], [*stored["ballots"].values()]
    suspect = max([name for name in stored["cards"] if name != "Ana"], key=against.count)
    against.append(suspect)
    others = [against.count(name) for name in stored["cards"] if name != imposter]
    with reopen(upgraded, stored) as room:
        room.vote({"Ana": suspect})
        if against.count(imposter) > max(others):
            assert room.scores == after_catching([imposter], stored["scores"])
        else:
            assert room.scores == stored["scores"] | {imposter: 2}


@each("computers", lambda stored: "ballots" not in stored)
def test_computers_play_on(upgraded, stored):
    with Room(upgraded.url, **stored["room"]) as room:
        names = ["You" if name == "Player 1" else name for name in room.ids]
        assert missing([*names, *stored.get("shown", [])], room.board) == []
        for name in room.players:
            assert word_on(room.card(name)) == stored["cards"][name]
        if stored["phase"] == "dealing":
            # The computers were ready already.
            room.do("ready")
            assert room.phase == "clues"
        else:
            room.host.wait(lambda: room.host.step > stored["step"])


@every_release
def test_a_half_approved_claim_goes_through_and_a_removed_player_stays_out(upgraded, release):
    claim = release.contents["claim"]
    with Room(upgraded.url, **claim["room"]) as room:

        def card_for(cookie):
            with browser(upgraded.url, cookie) as phone:
                return phone.post(f"{room.path}card/", step=room.step)

        assert card_for(claim["claimant"]).status_code != 200
        room.do("answer_claim", by="Ben", claim=claim["serial"], approve=True)
        assert word_on(card_for(claim["claimant"]).text) == claim["card"]
        assert card_for(claim["lost"]).status_code != 200

        with browser(upgraded.url, claim["removed"], "Farah") as removed:
            removed.join(room.host.code)
            assert removed.get(f"{room.path}poll/").status_code == 403
