"""A game crosses between the server and the phone at random, beside a twin that stays online."""

from dataclasses import replace
from itertools import product
from random import Random
from uuid import UUID

from game.engine import commands as c
from game.engine import dispatch, points
from game.engine.awards import feats_of
from game.engine.context import SHARED_PHONE, Context
from game.engine.phases import Dealing, Result
from game.models import PhoneGame
from game.storage import changes, store
from tests.game.offline.evenings import NAMES, Deck

TAPS = 300
# Of crossing after a tap. Most taps only pass the phone round.
ODDS = {"dealing": 0.01, "result": 0.3}


class Evening:
    """Every tap goes to the game, wherever it is, and to its twin, who is dealt the same roles."""

    def __init__(self, offline, rng, seen):
        self.offline, self.phone, self.rng, self.seen = offline, offline.phone, rng, seen
        signal_options = {"twists": ["jester", "challenges"], "loser_adds_pair": "on"}
        length = rng.choice(["", 3, 3])
        self.phone.set_up(players=rng.randint(3, 6), match_length=length, **signal_options)
        self.id, self.twin, self.is_online = self.phone.path.split("/")[2], self.phone.game, True

    @property
    def stored(self):
        return store.read(self.phone.browser, UUID(self.id)).game

    def tap(self, kind, **fields):
        if self.is_online:
            store.change(self.phone.browser, UUID(self.id), _command(kind, self.stored, fields))
        elif kind is c.Configure:
            options = self.offline.game(self.id)["options"] | {"hint": fields["options"].hint}
            self.offline.tap(self.id, "configure", options=options)
        else:
            self.offline.tap(self.id, NAMES[kind], **fields)
        self.tap_twin(kind, **fields)

    def tap_twin(self, kind, **fields):
        context, deals = Context(SHARED_PHONE, 0, self.rng, Deck()), self.twin.deals
        self.twin = dispatch.apply(self.twin, _command(kind, self.twin, fields), context)
        if self.twin.deals > deals:
            played = self.twin.phase.round
            deal = replace(played.deal, **self.roles())
            self.twin = self.twin.with_phase(Dealing(replace(played, deal=deal)))

    def roles(self):
        if self.is_online:
            deal = self.stored.phase.round.deal
            return {"imposters": deal.imposters, "roles": deal.roles}
        roles = self.offline.game(self.id)["round"]["roles"]
        imposters = frozenset(int(player) for player in roles if roles[player] == "imposter")
        return {"imposters": imposters, "roles": {}}

    def play(self):
        twin, rng = self.twin, self.rng
        match twin.phase.kind:
            case _ if twin.holder:
                self.tap(c.PassPhone)
            case "dealing":
                self.tap(c.TakePhone, player=twin.phase.waiting_for[0])
            case "clues" | "discussion":
                self.tap(rng.choice([c.OpenVote, c.EndClues][: 1 + (twin.phase.kind == "clues")]))
            case "voting":
                played = twin.phase.round
                self.tap(c.Accuse, target=rng.choice([*played.still_in, *played.imposters_in]))
            case "last_chance":
                self.tap(c.JudgeSpokenGuess, is_right=rng.random() < 0.4)
            case "verdict":
                self.tap(rng.choice([c.NextClueRound, c.RevealImposters]))
            case "result":
                self.play_between_rounds()

    def play_between_rounds(self):
        twin, rng = self.twin, self.rng
        player = rng.choice(twin.members).id
        taps = [
            (c.Configure, {"options": replace(twin.options, hint=not twin.options.hint)}),
            (c.RenameMany, {"names": {player: f"Name {rng.getrandbits(30)}"}}),
            (c.RemovePlayer, {"player": player})
            if len(twin.members) > 4
            else (c.AddPlayer, {"name": f"New {rng.getrandbits(30)}"}),
            *[(c.ShowPodium if points.match_is_over(twin) else c.StartRound, {})] * 3,
            (rng.choice([c.StartRound, c.ShowPodium]), {}),
        ]
        if twin.phase.ended_on_wrong_guess and not twin.phase.shows_podium and self.saw_guess:
            taps.append((c.CountGuess, {}))
        kind, fields = rng.choice(taps)
        self.tap(kind, **fields)

    @property
    def saw_guess(self):
        """A podium that was carried on has no round behind it."""
        return bool(self.is_online or self.offline.game(self.id)["round"]["guesses"])

    def perhaps_cross(self):
        """For certain, where no game has crossed yet."""
        phase = self.twin.phase.kind
        place = "podium" if points.next_deal_starts_match(self.twin) else phase
        crossing, odds = (self.is_online, place), ODDS.get(phase, 0.1)
        if crossing not in self.seen or self.rng.random() < odds * (1 if self.is_online else 2):
            self.seen.add(crossing)
            (self.lose_signal if self.is_online else self.regain_signal)()

    def lose_signal(self):
        self.offline.carry_on(self.id)
        self.is_online, self.twin_at_loss = False, self.twin
        if points.next_deal_starts_match(self.twin):
            self.tap_twin(c.ShowPodium)
        else:
            self.tap_twin(c.ScrapRound if self.twin.is_live else c.StartRound)

    def regain_signal(self):
        offline, rng = self.offline, self.rng
        is_untouched = offline.ask("copy", self.id)["revision"] == 0
        # The server deletes a game only after a month, when no request can be on its way.
        has_expired = not is_untouched and ("expired" not in self.seen or rng.random() < 0.1)
        if has_expired:
            self.seen.add("expired")
            PhoneGame.objects.filter(pk=self.id).delete()
            offline.posted.clear()
        offline.loses_answers = rng.random() < 0.25
        address = offline.ask("sendBack", self.id)
        # Requests may arrive twice, and late.
        for body in rng.sample(offline.posted, min(2, len(offline.posted))):
            assert offline.post(body).status_code == 200
        assert address in {None, "failed", f"/play/{self.id}/"}
        if address in {None, "failed"}:
            return
        self.is_online = True
        if is_untouched:
            self.twin = self.twin_at_loss
        if self.twin.is_live:
            self.tap(c.ScrapRound)
        assert facts_of(self.stored) == facts_of(self.twin)


def _command(kind, game, fields):
    return kind(**fields, **({"step": game.step} if issubclass(kind, c.TurnCommand) else {}))


def facts_of(game):
    return {
        "scores": [(row.place, row.player.name, row.score) for row in points.standings(game)],
        "players": [(one.id, one.name, one.face, feats_of(game, one)) for one in game.members],
        "wins": points.wins(game),
        "options": game.options,
        "shows_podium": isinstance(game.phase, Result) and game.phase.shows_podium,
    }


def test_however_often_it_crosses_its_points_are_those_of_the_same_play_online(
    node_phone, phone, settings, monkeypatch
):
    settings.RATE_LIMITS, seen = False, set()
    chance = Random(0)
    monkeypatch.setattr(changes, "SystemRandom", lambda: chance)
    for seed in range(4):
        evening = Evening(node_phone.belong_to(phone, seed), Random(seed), seen)
        for _ in range(TAPS):
            evening.play()
            evening.perhaps_cross()
        while not evening.is_online:
            evening.play()
            evening.regain_signal()
        assert facts_of(evening.stored) == facts_of(evening.twin)
        assert PhoneGame.objects.count() == seed + 1
    phases = ("dealing", "clues", "discussion", "voting", "last_chance", "verdict", "result")
    assert seen == {*product((True, False), (*phases, "podium")), "expired"}
