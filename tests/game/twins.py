"""A state's twin: the same to one viewer, with everything that they may not know drawn again."""

from dataclasses import replace

from game.engine.phases import Dealing, Live, Result, Voting
from game.engine.rounds import Ground, Guess
from game.engine.rules.voting import may_predict
from game.engine.twists import upset_of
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
            deal=_deal(phase, viewer, rng),
            face_down=_face_down(phase, viewer),
            guesses=_guesses(phase, rng),
            predictions=_predictions(game, viewer, rng),
        )
        phase = replace(phase, round=played)
    if isinstance(phase, Voting):
        ballots = {
            by: of if by == viewer else rng.choice([p for p in phase.candidates if p != by])
            for by, of in reversed(phase.ballots.items())
        }
        grounds = dict.fromkeys(phase.grounds, Ground.VAGUE)
        phase = replace(phase, ballots=ballots, doubts={}, grounds=grounds)
    if isinstance(phase, Result) and not game.on_one_phone:
        thumbs = {by: up if by == viewer else not up for by, up in phase.thumbs.items()}
        phase = replace(phase, thumbs=thumbs)
    return replace(game, players=players, phase=phase)


def _deal(phase, viewer, rng):
    played, deal = phase.round, phase.round.deal
    # Whether a pack has pictures is no secret.
    pictured = bool(deal.word.emoji)
    word, other = Word("Violin", ("Fiddle",), "🎻" * pictured), Word("Banjo", (), "🪕" * pictured)
    own, has_card = deal.word_of(viewer), viewer in deal.cast
    hint = deal.hint if has_card and not own else "Has strings"
    source = rng.choice((None, 7))
    if _could_be_a_trick(played, viewer) and rng.random() < 0.3:
        trick = dict.fromkeys(deal.cast, None if deal.mode == "classic" else other)
        return replace(deal, roles={}, trick=trick | ({viewer: own} if has_card else {}), hint=hint)

    twin = _with_other_roles(played, viewer, rng)
    if twin is None:
        return deal
    if deal.mode == "odd_question" and not isinstance(phase, Dealing):
        # The civilians' question is on show, so its holders know their side.
        is_same_side = (viewer in twin.imposters) == (viewer in deal.imposters)
        other = own if viewer in deal.imposters else other
        return replace(twin if is_same_side else deal, other_word=other, source=source)
    if own:
        word, other = (word, own) if viewer in twin.imposters else (own, other)
    if deal.mode == "classic":
        other = rng.choice((other, None))
    return replace(twin, word=word, other_word=other, hint=hint, source=source)


def _could_be_a_trick(played, viewer):
    deal = played.deal
    is_classic, has_word = deal.mode == "classic", bool(deal.word_of(viewer))
    card_fits = viewer not in deal.cast or has_word != is_classic
    return card_fits and not (played.votes or viewer in deal.roles or deal.mode == "odd_question")


def _with_other_roles(played, viewer, rng):
    """No trick, and any roles that leave the viewer the same kind of card; if there are any."""
    deal = played.deal
    # Only the sides of those who are out or have left have been announced.
    announced = deal.imposters - played.imposters_in

    def card_in(deal):
        return deal.word_of(viewer) is None, deal.word_of(viewer) and deal.roles.get(viewer)

    for _ in range(200):
        imposters = announced.union(rng.sample(played.still_in, len(played.imposters_in)))
        civilians = [player for player in deal.cast if player not in imposters]
        sides = {True: sorted(imposters), False: civilians}
        roles = {rng.choice(sides[role.is_imposter]): role for role in deal.roles.values()}
        twin = replace(deal, imposters=imposters, roles=roles, trick={})
        is_upset = upset_of(replace(played, deal=twin), is_over=False)
        if card_in(twin) == card_in(deal) and not is_upset:
            return twin
    return None


def _face_down(phase, viewer):
    given = reversed(phase.round.face_down.items())
    return {by: text if by == viewer else "Umpteen" for by, text in given}


def _guesses(phase, rng):
    """Whoever has had their last chance may have guessed anything wrong, or passed."""
    done = [player for player in phase.round.caught if player != getattr(phase, "guesser", None)]
    return tuple(Guess(player, "Kazoo", is_right=False) for player in done if rng.random() < 0.5)


def _predictions(game, viewer, rng):
    played = game.phase.round
    others = [p.id for p in game.members if p.id != viewer and may_predict(game, p.id)]
    theirs = {by: rng.choice(played.deal.cast) for by in others if rng.random() < 0.5}
    return theirs | {by: of for by, of in played.predictions.items() if by == viewer}
