"""A state's twin: the same to one viewer, with everything that they may not know drawn again."""

from dataclasses import replace

from game.engine.options import Mode
from game.engine.phases import Live, Result, Voting
from game.engine.rounds import Guess, Role
from game.engine.rules.voting import may_predict
from game.engine.words import Word


def twin_of(game, viewer, rng):
    """`viewer` is a player's id, or None for somebody who holds no card."""
    players = tuple(
        replace(player, pin=replace(player.pin, seal="other")) if player.pin else player
        for player in game.players
    )
    phase = game.phase
    if isinstance(phase, Live):
        played = replace(
            phase.round,
            deal=_deal(phase.round, viewer, rng),
            guesses=_guesses(phase, rng),
            predictions=_predictions(game, viewer, rng),
        )
        phase = replace(phase, round=played)
    if isinstance(phase, Voting):
        ballots = {
            by: of if by == viewer else rng.choice([p for p in phase.candidates if p != by])
            for by, of in reversed(phase.ballots.items())
        }
        phase = replace(phase, ballots=ballots)
    if isinstance(phase, Result) and not game.on_one_phone:
        thumbs = {by: up if by == viewer else not up for by, up in phase.thumbs.items()}
        phase = replace(phase, thumbs=thumbs)
    return replace(game, players=players, phase=phase)


def _deal(played, viewer, rng):
    deal = played.deal
    # Whether a pack has pictures is no secret.
    pictured = bool(deal.word.emoji)
    word, other = Word("Violin", ("Fiddle",), "🎻" * pictured), Word("Banjo", (), "🪕" * pictured)
    own, has_card = deal.word_of(viewer), viewer in deal.cast
    # Only the roles of those who are out or have left have been announced.
    announced = deal.imposters - played.imposters_in
    while True:
        imposters = announced.union(rng.sample(played.still_in, len(played.imposters_in)))
        theirs = [deal.roles[player] for player in deal.imposters]
        roles = dict(zip(imposters, rng.sample(theirs, len(theirs)), strict=True))
        twin = replace(deal, roles=dict.fromkeys(deal.cast, Role.CIVILIAN) | roles)
        if (twin.word_of(viewer) is None) == (own is None):
            break
    if own:
        word, other = (word, own) if viewer in imposters else (own, other)
    if deal.mode is Mode.CLASSIC:
        other = rng.choice((other, None))
    hint = deal.hint if has_card and not own else "Has strings"
    return replace(twin, word=word, other_word=other, hint=hint, source=rng.choice((None, 7)))


def _guesses(phase, rng):
    """Whoever has had their last chance may have guessed anything wrong, or passed."""
    done = [player for player in phase.round.caught if player != getattr(phase, "guesser", None)]
    return tuple(Guess(player, "Kazoo", is_right=False) for player in done if rng.random() < 0.5)


def _predictions(game, viewer, rng):
    played = game.phase.round
    others = [p.id for p in game.members if p.id != viewer and may_predict(game, p.id)]
    theirs = {by: rng.choice(played.deal.cast) for by in others if rng.random() < 0.5}
    return theirs | {by: of for by, of in played.predictions.items() if by == viewer}
