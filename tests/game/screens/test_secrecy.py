"""Two states that differ only in what a viewer may not know are the same bytes to that viewer."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

import pytest

from game.computer import moves
from game.computer.sight import sight_of
from game.engine import commands as c
from game.engine import dispatch
from game.engine.clues import style_of
from game.engine.context import SHARED_PHONE, Actor, Context
from game.engine.guards import require_own_word_unsaid
from game.engine.phases import Lobby, Voting
from game.engine.refusals import Refusal
from game.engine.state import Game, Player
from game.engine.words import Pair, Word
from game.screens import rendering
from game.screens.boards import board_of
from game.screens.cards import card_in_hand, card_of
from game.screens.panels import panel_of
from rooms.engine.state import AudienceState, Pick, RoomState, Seat, Table
from rooms.screens.snapshots import Snapshots
from rooms.storage.audience import Record
from rooms.storage.store import Saved
from rooms.storage.viewers import Viewer
from tests.game.cast import (
    BREAKFAST,
    A,
    B,
    C,
    D,
    E,
    OnePairDeck,
    in_room,
    on_one_phone,
    player_with,
)
from tests.game.computer import knowing
from tests.game.moves import any_move, any_options, likely_move
from tests.game.twins import twin_of

PETS = Pair(Word("Cat", ("Kitten",), "🐱"), Word("Dog", (), "🐶"), hint="Has fur", source=1)
# Every word that a state or its twin may hold.
WORDS = ("Pancake", "Flapjack", "Waffle", "Cat", "Kitten", "Dog", "Violin", "Fiddle", "Banjo")
CODE = "CDFHJK"
SPECTATOR = Actor()
VIEWERS = ("player", "host", "voted out", "waiting", "host not playing", "spectator", "phone")


@dataclass(frozen=True)
class Case:
    viewer: str
    actor: Actor
    # The player whose secrets the viewer may know.
    player: int | None
    game: Game
    twin: Game
    now: float


def viewers(table, rng):
    """One viewer of each kind that this state has, by the kind's name."""
    game = table.game
    if game.on_one_phone:
        # A game on one phone is dealt before it is first shown.
        return {} if isinstance(game.phase, Lobby) else {"phone": SHARED_PHONE}
    found = {"spectator": SPECTATOR}
    played = getattr(game.phase, "round", None)
    for player in rng.sample(game.members, len(game.members)):
        if player.id == table.host:
            kind = "host not playing" if player.sits_out else "host"
        elif played is None or player.id in played.still_in:
            kind = "player"
        else:
            kind = "voted out" if player.id in played.deal.cast else "waiting"
        found[kind] = table.actor(player.id)
    if turn_of := getattr(game.phase, "speaker", None):
        found["player" if turn_of != table.host else "host"] = table.actor(turn_of)
    for player in game.computers:
        if panel_of(game, table.actor(player.id)).has_turn:
            found["computer"] = table.actor(player.id)
    return found


def tables(rng):
    """Moments from many games, played at random."""
    met = set()
    for _ in range(70):
        table = rng.choice((in_room, in_room, on_one_phone))(rng.randint(4, 9), **any_options(rng))
        table.rng, table.deck = rng, OnePairDeck(rng.choice((BREAKFAST, PETS)))
        if not table.game.on_one_phone and rng.random() < 0.4:
            table.do(c.SitOut, on=True)
        if rng.random() < 0.4:
            with suppress(Refusal):
                table.do(c.SeatComputers, count=3)
        for _ in range(100):
            with suppress(Refusal):
                likely_move(table.wait(10), rng).play(table)
            # There is most to hide once somebody is out and the round goes on.
            is_rich = table.game.is_live and table.round.voted_out
            is_rich = is_rich or (table.game.is_live and len(table.round.face_down) > 1)
            # The first moment of each kind is always taken, so that no seed misses a phase.
            kind = table.game.on_one_phone, table.phase.kind
            if kind not in met or rng.random() < (0.3 if is_rich else 0.04):
                met.add(kind)
                yield table


@pytest.fixture(scope="module")
def cases():
    rng, found = Random(0), []
    for table in tables(rng):
        game = table.game
        holder = game.holder.player if game.holder and game.holder.purpose == "card" else None
        for viewer, actor in viewers(table, rng).items():
            player = actor.player or holder
            found.append(Case(viewer, actor, player, game, twin_of(game, player, rng), table.now))
    return found


def answer(function, *args):
    try:
        return function(*args)
    except Refusal as refusal:
        return refusal.reason, refusal.details


def card(game, actor):
    step = str(game.step)
    held = card_in_hand(game, step) if game.on_one_phone else card_of(game, actor.player, step)
    return rendering.render_card(held)


def snapshot(game, actor):
    """What a room sends to a player's phone, or to the big screen."""
    seats = tuple(Seat(player.id, digest=str(player.id)) for player in game.members)
    host = actor.player if actor.is_host else None
    room = RoomState(game=game, shelf="", seats=seats, host=host, has_chat=True)
    viewer = Viewer("ROOM", str(actor.player), is_screen=actor == SPECTATOR)
    return Snapshots(Saved(code="ROOM", revision=1, room=room)).for_viewer(viewer)


def page(game):
    board, panel = board_of(game), panel_of(game, SHARED_PHONE)
    return rendering.render_board(board), rendering.render_panel(panel)


def screen(game, actor):
    return page(game) if game.on_one_phone else snapshot(game, actor), answer(card, game, actor)


@pytest.mark.parametrize("viewer", VIEWERS)
def test_the_board_the_panel_and_the_card_show_no_secret(cases, viewer):
    theirs = [case for case in cases if case.viewer == viewer]
    for case in theirs:
        assert screen(case.game, case.actor) == screen(case.twin, case.actor)
    phases = {case.game.phase.kind for case in theirs}
    assert phases >= {"clues", "discussion", "voting", "last_chance", "verdict", "result"}


def snapshots_at_a_table(game, player):
    """What a split room sends to this table's player, another table's, the host and the screen."""
    host, neighbour = Player(98, "Teacher", 28, sits_out=True), Player(99, "Neighbour", 29)
    everyone = Game(on_one_phone=False, players=(*game.members, host, neighbour))
    tables = Table(1, game, ends_at=9), Table(2, replace(everyone, players=(neighbour,)))
    seats = tuple(Seat(one.id, digest=str(one.id)) for one in everyone.players)
    room = RoomState(game=everyone, shelf="", seats=seats, host=host.id, tables=tables)
    snapshots = Snapshots(Saved(code="ROOM", revision=1, room=room))
    viewers = [Viewer("ROOM", str(one)) for one in (player, neighbour.id, host.id) if one]
    return [snapshots.for_viewer(one) for one in (*viewers, Viewer("ROOM", "", is_screen=True))]


def test_a_table_shows_no_secret_to_its_players_its_neighbours_the_host_or_the_screen(cases):
    theirs = [case for case in cases if case.viewer in {"player", "voted out", "spectator"}]
    for case in theirs:
        shown = snapshots_at_a_table(case.game, case.player)
        assert shown == snapshots_at_a_table(case.twin, case.player)
        # Not even once the round is over, since the pair may come to another table.
        assert not any(word in str(shown[-3:]) for word in ("Pancake", "Waffle", "Cat", "Dog"))
    phases = {case.game.phase.kind for case in theirs}
    assert phases >= {"dealing", "clues", "voting", "last_chance", "verdict", "result"}


def watched(game):
    """What the watch link sends to a big screen, and to a viewer with each pick that there is."""
    room = RoomState(game=game, shelf="", has_chat=True, audience=AudienceState(is_on=True))
    snapshots, phone = Snapshots(Saved(CODE, 1, room)), Viewer(CODE, "viewer")
    votes = len(game.phase.round.votes) if game.is_live else 0
    picks = [Pick(game.deals, vote, one.id) for one in game.members for vote in range(votes + 1)]
    return [
        snapshots.for_audience(replace(phone, is_screen=True), Record()),
        *(snapshots.for_audience(phone, Record(pick=pick)) for pick in (None, *picks)),
    ]


def test_a_viewer_is_shown_no_secret_whomever_they_picked(cases):
    theirs = [case for case in cases if case.viewer == "spectator"]
    for case in theirs:
        assert watched(case.game) == watched(case.twin)
    panels = {one.panel.html for case in theirs for one in watched(case.game)}
    for words in ("You can still change it", "right!", "wrong."):
        assert any(words in panel for panel in panels)


def test_a_computer_makes_the_same_move_whatever_the_secrets_are(cases):
    def move_in(game, player):
        return moves.choose(sight_of(game, player), knowing.BREAKFAST, Random(0))

    made = set()
    for case in cases:
        if case.game.is_computer(case.player) and panel_of(case.game, case.actor).has_turn:
            assert move_in(case.game, case.player) == move_in(case.twin, case.player)
            made.add(type(move_in(case.game, case.player)))
    assert made >= {c.Ready, c.GiveClue, c.CastBallot}


def test_a_caught_computer_makes_the_same_guess_whatever_the_word_is():
    table = in_room(clues="typed").deal().to_clues().do(c.EndTurn)
    game = table.do(c.GiveClue, by=B, text="syrup").vote_out(A).game
    twin = twin_of(game, A, Random(0))
    assert twin.phase.round.deal.word != game.phase.round.deal.word
    one, other = (
        moves.choose(sight_of(g, A), knowing.shipped("en"), Random(0)) for g in (game, twin)
    )
    assert one == other
    assert isinstance(one, c.GuessWord)


def refusal_of(game, command, case):
    def attempt():
        dispatch.apply(game, command, Context(case.actor, case.now, Random(0), OnePairDeck()))

    return answer(attempt)


def test_no_refusal_tells_a_secret(cases):
    rng = Random(0)
    for case in rng.sample(cases, 500):
        table = replace(in_room(0), game=case.game)
        for kind in dispatch.RULES:
            command = kind(**any_move(table, rng, kind).fields)
            assert refusal_of(case.game, command, case) == refusal_of(case.twin, command, case)


def test_trying_a_word_as_a_clue_or_in_chat_tells_no_secret(cases):
    def answers(game, case):
        return [
            (
                refusal_of(game, c.GiveClue(step=game.step, text=word), case),
                answer(require_own_word_unsaid, game, case.actor.player, word),
            )
            for word in WORDS
        ]

    for case in cases:
        if style_of(case.game).key in {"typed", "together", "drawn"}:
            assert answers(case.game, case) == answers(case.twin, case)


@pytest.mark.parametrize(
    "secret",
    [
        lambda phase, viewer: phase.round.deal.word,
        lambda phase, viewer: phase.round.deal.other_word,
        lambda phase, viewer: phase.round.deal.hint,
        lambda phase, viewer: phase.round.deal.imposters,
        lambda phase, viewer: player_with("mr_white", phase.round.deal),
        lambda phase, viewer: viewer in phase.round.deal.imposters,
        lambda phase, viewer: len(phase.round.guesses),
        lambda phase, viewer: phase.round.predictions,
        lambda phase, viewer: isinstance(phase, Voting) and phase.ballots,
        lambda phase, viewer: phase.round.face_down,
        lambda phase, viewer: bool(phase.round.deal.trick),
        lambda phase, viewer: player_with("jester", phase.round.deal),
    ],
    ids=[
        "word",
        "other",
        "hint",
        "roles",
        "white",
        "own role",
        "guess",
        "predictions",
        "ballots",
        "face down",
        "trick",
        "jester",
    ],
)
def test_the_twins_would_expose_a_screen_that_showed_a_secret(cases, secret):
    live = [case for case in cases if case.game.is_live]
    assert sum(secret(x.game.phase, x.player) != secret(x.twin.phase, x.player) for x in live) > 20


def everyones_screens(table):
    actors = {table.actor(player.id) for player in table.game.members} | {SPECTATOR}
    return {actor: screen(table.game, actor) for actor in actors}


@pytest.mark.parametrize(
    ("seat", "options", "is_secret"),
    [
        (in_room, {"secret_ballots": True}, True),
        (on_one_phone, {"group_vote": False}, True),
        (in_room, {}, False),
    ],
)
def test_secret_ballots_stay_secret_after_the_vote_and_the_round(seat, options, is_secret):
    one = seat(**options).deal().to_vote().cast_ballots({A: B, B: D, C: B, D: E, E: B})
    other = seat(**options).deal().to_vote().cast_ballots({B: E, E: D, D: B, C: B, A: B})
    assert (everyones_screens(one) == everyones_screens(other)) is is_secret
    for table in (one, other):
        table.reveal().configure(secret_ballots=False)
    assert (everyones_screens(one) == everyones_screens(other)) is is_secret


def test_nobody_learns_who_had_voted_for_somebody_who_leaves_a_secret_vote(cases):
    compared = 0
    for case in cases:
        phase = case.game.phase
        if not (isinstance(phase, Voting) and phase.ballots and case.game.has_secret_ballots):
            continue
        for leaver in set(phase.candidates) - {case.actor.player}:
            tables = [replace(in_room(0), game=game) for game in (case.game, case.twin)]
            one, other = (table.leave(leaver) for table in tables)
            # A departure announces a role, and an ending shows them all.
            roles = {leaver in table.round.deal.imposters for table in tables}
            if len(roles) == 1 and all(isinstance(table.phase, Voting) for table in tables):
                assert screen(one.game, case.actor) == screen(other.game, case.actor)
                compared += 1
    assert compared > 50


@pytest.mark.parametrize(
    ("seat", "options"),
    [(in_room, {"secret_ballots": True}), (on_one_phone, {"group_vote": False})],
)
@pytest.mark.parametrize("ballots", [{A: E, B: D}, {A: D, B: E}, {A: E, B: E}])
def test_neither_the_waiting_nor_the_count_shows_a_secret_ballot_for_a_leaver(
    seat, options, ballots
):
    one, other = (
        seat(**options).deal().to_vote().cast_ballots(cast).leave(E)
        for cast in (ballots, {A: D, B: D})
    )
    assert everyones_screens(one) == everyones_screens(other)
    for table in (one, other):
        table.cast_ballots({C: B}).close_vote()
    assert everyones_screens(one) == everyones_screens(other)


def test_nobody_learns_who_asked_for_a_new_deal():
    one, other = (in_room().deal().do(c.AskForNewDeal, by=player) for player in (A, D))
    assert everyones_screens(one) == everyones_screens(other)
