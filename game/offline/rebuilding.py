"""The engine's game, rebuilt from a phone's copy. It raises `BadCopy` where the rules disagree."""

import re
from collections import Counter
from dataclasses import asdict, fields, replace

from django.core.exceptions import ValidationError

from game.engine import dispatch
from game.engine.clues import styles_on_offer
from game.engine.commands import AddPlayer, ShowPodium, StartRound
from game.engine.context import Context
from game.engine.modes import MODES
from game.engine.options import Options
from game.engine.phases import Lobby, Result
from game.engine.places import Place
from game.engine.refusals import Refusal
from game.engine.rounds import Deal, Ending, Guess, Origin, Round, Vote
from game.engine.rules import endings
from game.engine.state import Feats, Game, Player
from game.engine.twists import TWISTS
from game.engine.words import Word
from game.forms.list_field import MAX_LISTS_IN_GAME
from game.forms.options import PhoneOptionsForm
from game.offline import copies
from game.offline.copies import BadCopy, Copy, check
from game.screens.handover import FEAT_NAMES, mark_of
from game.storage import codec, lists

MAX_PACKS = 500
_SLUG = re.compile(r"[\w-]{1,60}")


def game_of(copy: Copy, before: Game, options: Options, context: Context) -> Game:
    """`before` is the server's game, which keeps all that a phone knows nothing of, such as PINs.

    A finished round comes along. A live one stays on the phone, and the server deals its own.
    """
    sent = copy.game
    game = replace(
        before,
        options=options,
        players=_players(sent, before, context),
        banked_wins=sent.wins,
        last_player_id=max(sent.last_player_id, before.last_player_id),
        deals=max(sent.deals, before.deals + 1),
        step=before.step + 1,
        holder=None,
        phase=Lobby(),
    )
    if sent.phase.ending:
        game = game.with_phase(_result(sent, sent.phase.ending, game, context))
        podium = ShowPodium(step=game.step)
        return dispatch.apply(game, podium, context) if sent.phase.shows_podium else game
    if before.is_live and (mark_of(game), options) == (mark_of(before), before.options):
        return before
    return dispatch.apply(game, StartRound(step=game.step), context)


def options_of(copy: Copy, kept: Options, browser: str, *, is_new: bool) -> Options:
    """The options that the game had with signal, but for those that were changed without."""
    played = _upgraded(copy.game.options, browser)
    changed = {name: played[name] for name in played if copy.chosen is None or name in copy.chosen}
    if "packs" in changed:
        changed["language"] = played.get("language", kept.language)
        changed["region"] = played.get("region", kept.region)
    form = PhoneOptionsForm(None, kept, 0, browser)
    sent = {**(copy.asked if is_new else {}), **changed}
    known = {name: value for name, value in sent.items() if name in form.fields}
    options = codec.from_fields(Options, asdict(kept) | known)
    if options is None:
        raise BadCopy("The copy's options cannot be right.")
    # Another browser's list is not this one's to play.
    held = tuple(filter(form.list_field.valid_value, dict.fromkeys(options.lists)))
    options = replace(options, lists=held[:MAX_LISTS_IN_GAME])
    for name in known:
        check(_is_offered(form, name, getattr(options, name)), f"option {name}")
    # The phone could not switch these off.
    asked = codec.from_fields(Options, {"twists": copy.asked.get("twists", ())}) if is_new else kept
    waiting = filter(_needs_signal, asked.twists if asked else ())
    twists = {*options.twists, *waiting}
    return replace(
        options,
        difficulties=tuple(dict.fromkeys(options.difficulties)),
        twists=tuple(key for key in TWISTS if key in twists),
    )


def _needs_signal(twist: str) -> bool:
    return twist in TWISTS and Place.WITHOUT_SIGNAL not in TWISTS[twist].plays


def _upgraded(options: dict[str, object], browser: str) -> dict[str, object]:
    """Stored options may choose "My words" with a `custom_words` switch, and not by its id."""
    chosen = options.get("lists")
    own = lists.my_words(browser) if options.get("custom_words") else None
    if own and isinstance(chosen, list):
        return options | {"lists": [*chosen, str(own.pk)]}
    return options


def _is_offered(form: PhoneOptionsForm, name: str, value: object) -> bool:
    """A pack may have been withdrawn meanwhile. The next deal will say so."""
    if name in form.pack_choices and isinstance(value, tuple):
        return len(value) <= MAX_PACKS and all(map(_SLUG.fullmatch, value))
    try:
        form.fields[name].clean("" if value is None else value)
    except ValidationError:
        return False
    return True


def _players(sent: copies.Game, before: Game, context: Context) -> tuple[Player, ...]:
    """Each name is seated at an empty table, so that it meets the rule for any name."""
    known = {player.id: player for player in before.players}
    table, players = Game(on_one_phone=True), []
    for one in sent.players:
        try:
            seats = Game(on_one_phone=True) if one.is_gone else table
            seats = dispatch.apply(seats, AddPlayer(name=one.name), context)
        except Refusal as refusal:
            raise BadCopy("The copy's names cannot be right.") from refusal
        table, counts = table if one.is_gone else seats, Counter(one.feats)
        feats = {f.name: counts[FEAT_NAMES.get(f.name, f.name)] for f in fields(Feats)}
        players.append(
            replace(
                known.get(one.id) or Player(one.id, "", one.face),
                name=seats.players[-1].name,
                face=one.face,
                banked=one.banked,
                feats=Feats(**feats),
                is_gone=one.is_gone,
            )
        )
    return tuple(players)


def _result(sent: copies.Game, ending: Ending, game: Game, context: Context) -> Result:
    played, other = _round(sent.round, game.deals), sent.phase.other_ending
    check(ending in _possible_endings(played), "ending")
    if other:
        check(played.guesses and (other is Ending.GUESSED) != (ending is Ending.GUESSED), "ending")
        *earlier, last = played.guesses
        overruled = replace(played, guesses=(*earlier, replace(last, is_right=not last.is_right)))
        check(other in _possible_endings(overruled), "ending")
    result = endings.end(game, played, ending, context)
    return replace(
        result,
        leaver=sent.phase.leaver,
        ranked=sent.phase.ranked or result.ranked,
        ended_on_vote=sent.phase.ended_on_vote,
        ended_on_wrong_guess=other is Ending.GUESSED,
        ending_if_wrong=other if ending is Ending.GUESSED else None,
    )


def _possible_endings(played: Round) -> set[Ending | None]:
    """Under any options, since those can be changed while a result is on show."""
    if not played.deal.imposters:
        # A podium that was carried on without signal stands on an empty round.
        return {Ending.SCRAPPED}
    return {
        endings.ending_of(played, Options(keep_playing=keeps), after_vote=after_vote)
        or Ending.REVEALED
        for keeps in (True, False)
        for after_vote in (True, False)
    }


def _round(sent: copies.Round, serial: int) -> Round:
    check(sent.mode in MODES and Place.WITHOUT_SIGNAL in MODES[sent.mode].plays, "mode")
    known = {key: one.role for key, one in TWISTS.items() if one.role and not _needs_signal(key)}
    check({"civilian", "imposter", *known}.issuperset(sent.roles.values()), "roles")
    roles = {player: known[role] for player, role in sent.roles.items() if role in known}
    imposters = {player for player, role in sent.roles.items() if role == "imposter"}
    other = sent.other_word
    deal = Deal(
        serial=serial,
        origin=Origin.NEXT_ROUND,
        requests_in_a_row=0,
        mode=sent.mode,
        clue_style=styles_on_offer({Place.WITHOUT_SIGNAL})[0].key,
        language=sent.language,
        source=None,
        word=Word(sent.word.text, emoji=sent.word.emoji, meaning=sent.word.meaning),
        other_word=Word(other.text, emoji=other.emoji, meaning=other.meaning) if other else None,
        hint=sent.hint,
        cast=sent.cast,
        imposters=frozenset(imposters.union(one for one in roles if roles[one].is_imposter)),
        roles=roles,
    )
    return Round(
        deal=deal,
        order=sent.cast,
        clue_round=sent.clue_round,
        votes=tuple(Vote(clue_round=vote.clue_round, out=vote.out) for vote in sent.votes),
        guesses=tuple(Guess(guess.player, "", guess.is_right) for guess in sent.guesses),
        left=sent.left,
    )
