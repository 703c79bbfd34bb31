"""The pairs that a game can deal: the chosen packs, and a shelf's custom words."""

from dataclasses import dataclass
from random import Random

from game.engine.options import Mode, Options
from game.engine.refusals import Reason, Refusal
from game.engine.state import Game
from game.engine.words import Pair, Word, choose_key
from game.storage import shelves
from wordpacks import models


@dataclass(frozen=True, slots=True)
class StoredDeck:
    """Reads the packs afresh for every deal, so an editor's change shows in the next one."""

    shelf: str

    def check(self, game: Game) -> None:
        _pool(game, shelves.read_if_possible(self.shelf))

    def draw(self, game: Game, rng: Random) -> Pair:
        with shelves.changing(self.shelf) as contents:
            pool = _pool(game, contents)
            key, contents.dealt = choose_key(pool, contents.dealt, rng)
            chosen = pool[key]
            return chosen if isinstance(chosen, Pair) else _copy(chosen)


def _pool(game: Game, contents: shelves.Contents) -> dict[str, Pair | int]:
    """By key: each custom pair, and the id of each stored one. Refuses an empty pool."""
    options = game.options
    custom = (*game.added_pairs, *(contents.custom_words if options.custom_words else ()))
    stored = _stored_pairs(options)
    needs_pairs = options.mode is Mode.UNDERCOVER
    pool: dict[str, Pair | int] = dict(
        (stored.exclude(word_b="") if needs_pairs else stored).values_list("key", "id")
    )
    pool.update({pair.key: pair for pair in custom if pair.second or not needs_pairs})
    if pool:
        return pool
    if custom or stored.exists():
        raise Refusal(Reason.ONLY_SINGLE_WORDS)
    only_custom = options.custom_words and not options.packs
    raise Refusal(Reason.NO_CUSTOM_WORDS if only_custom else Reason.NO_WORDS)


def _stored_pairs(options: Options) -> models.PairQuerySet:
    pairs = models.Pair.objects.playable().filter(pack__language=options.language)
    if options.difficulties:
        pairs = pairs.filter(difficulty__in=options.difficulties)
    if options.is_random_mix:
        return pairs.filter(pack__family_safe=True)
    return pairs.filter(pack__slug__in=options.packs)


def _copy(pair_id: int) -> Pair:
    pair = models.Pair.objects.filter(pk=pair_id).first()
    if pair is None:  # Deleted between the two queries; the next tap deals another.
        raise Refusal(Reason.STALE)
    first = Word(pair.word_a, tuple(pair.aliases_a), pair.emoji_a)
    second = Word(pair.word_b, tuple(pair.aliases_b), pair.emoji_b) if pair.word_b else None
    return Pair(first, second, pair.hint, source=pair.pk)
