"""The pairs that a game can deal: the chosen packs, and the players' own words."""

from dataclasses import dataclass
from itertools import chain, islice
from random import Random

from django.db.models import Q

from game.engine.clues import style_of
from game.engine.modes import MODES
from game.engine.options import Options
from game.engine.refusals import Reason, Refusal
from game.engine.state import Game
from game.engine.words import Pair, Word, choose_key
from game.storage import own_words, shelves
from wordpacks import models
from wordpacks.languages import language_of
from wordpacks.library.addresses import packs_at
from wordpacks.library.pools import Pool
from wordpacks.library.twins import Twins
from wordpacks.text import dictionary, fold_name
from wordpacks.text.grammar import grammar_of

# Only these are dealt while a computer player is seated.
_HAS_CLUE_LISTS = ~Q(clues_a=[]) & (~Q(clues_b=[]) | Q(word_b=""))


@dataclass(frozen=True, slots=True)
class StoredDeck:
    """Reads the packs afresh for every deal, so an editor's change shows in the next one."""

    shelf: str

    def check(self, game: Game) -> None:
        own = own_words.read(game, self.shelf, shelves.read_if_possible(self.shelf)).pairs
        if not _usable(own, game) and not _known(_stored_pairs(game.options), game).exists():
            raise _nothing_to_deal(game, own)

    def draw(self, game: Game, rng: Random) -> Pair:
        # It is ready by the time that a clue or a guess has to be judged.
        dictionary.preload(grammar_of(game.options.language).language)
        with shelves.changing(self.shelf) as contents:
            own = own_words.read(game, self.shelf, contents)
            usable, stored = _usable(own.pairs, game), _known(_stored_pairs(game.options), game)
            pools = _in_order_of_dealing(stored, game.options)
            # A loser's pair waits until it is due, unless a used pair would come back instead.
            held_back = (*contents.dealt, *own.waiting)
            fresh = (
                p.shuffled_keys(rng, adding=usable, without=held_back)
                for p in _level_first(pools, game)
            )
            due = (key for key in [own.due] if key in usable)
            early = (key for key in own.waiting if key in usable and key not in contents.dealt)
            if key := next(chain(due, chain.from_iterable(fresh), early), None):
                contents.note_dealt(key)
            elif used_up := {*stored.list_keys(), *usable}:
                featured = pools[0].list_keys() if pools[1:] else ()
                key, contents.dealt = choose_key(used_up, contents.dealt, rng, featured)
            else:
                raise _nothing_to_deal(game, own.pairs)
            if not game.computers:
                own.note_play()
            if key in usable:
                return usable[key]
            pair = _find(stored, key)
            if pair.region:
                contents.note_dealt(*Twins(pair.pack_id).of(key), key)
            return _as_dealt(pair)

    def words_near(self, game: Game, pair: Pair, count: int, rng: Random) -> list[Word]:
        if pair.source:
            pack = models.Pair.objects.filter(pk=pair.source).values_list("pack", flat=True)
            pool = _known(_in_region(Pool.of(pack, needs_pairs=False), game.options), game)
            pairs = [*map(_as_dealt, pool.pairs([*islice(pool.shuffled_keys(rng), count)]))]
        else:
            pairs = [*own_words.read(game, self.shelf, shelves.read_if_possible(self.shelf)).pairs]
        words = {
            fold_name(word.text): word for one in pairs for word in (one.first, one.second) if word
        }
        return rng.sample([*words.values()], min(count, len(words)))


def _usable(own: tuple[Pair, ...], game: Game) -> dict[str, Pair]:
    """Players' own words have no clue lists."""
    pairs = () if game.computers else own
    return {pair.key: pair for pair in pairs if pair.second or not game.mode.imposters_get_word}


def computers_know(language: str) -> bool:
    """A language can ship without clue lists, and get them from its editors."""
    pairs = models.Pair.objects.playable().filter(_HAS_CLUE_LISTS, pack__language=language)
    return language_of(language).ships_clue_lists or pairs.exists()


def _known(pool: Pool, game: Game) -> Pool:
    """The pairs that this table can give clues for."""
    if style_of(game).has_strokes:
        return pool.narrowed(Q(drawable=True))
    return pool.narrowed(_HAS_CLUE_LISTS) if game.computers else pool


def lacks_drawable(game: Game) -> bool:
    """Whether the chosen packs would be dealt if only the clues were not strokes."""
    if not style_of(game).has_strokes:
        return False
    stored = _stored_pairs(game.options)
    return not _known(stored, game).exists() and stored.exists()


def chosen_packs(options: Options) -> dict[str, models.Pack]:
    """Those of the chosen packs that the mode can deal now, by the address that was chosen."""
    return packs_at(_on_offer(options), options.language, options.packs_in_play)


def _on_offer(options: Options) -> models.PackQuerySet:
    kind = MODES[options.mode].deals
    return models.Pack.objects.published().filter(language=options.language, kind=kind)


def _stored_pairs(options: Options) -> Pool:
    mix = _on_offer(options).in_mix().values_list("pk", flat=True)
    pool = Pool.of(
        mix if options.is_random_mix else {pack.pk for pack in chosen_packs(options).values()},
        needs_pairs=MODES[options.mode].imposters_get_word,
        difficulties=options.in_effect().difficulties,
    )
    return _in_region(pool, options)


def _in_region(pool: Pool, options: Options) -> Pool:
    return pool.narrowed(models.in_region(options.language, options.region))


def _in_order_of_dealing(stored: Pool, options: Options) -> list[Pool]:
    """A mix deals its featured pairs before the rest."""
    featured = stored.narrowed(Q(featured=True))
    return [featured, stored] if options.is_random_mix and featured.exists() else [stored]


def _level_first(pools: list[Pool], game: Game) -> list[Pool]:
    """A run deals pairs that are as hard as its round, for as long as there are fresh ones."""
    if game.level is None:
        return pools
    wanted = game.level.difficulties
    return [*(pool.narrowed(Q(difficulty=one)) for one in wanted for pool in pools), *pools]


def _nothing_to_deal(game: Game, own: tuple[Pair, ...]) -> Refusal:
    options = game.options
    if game.computers:
        is_known = computers_know(options.language)
        return Refusal(Reason.NO_CLUE_LISTS if is_known else Reason.NO_COMPUTERS_IN_LANGUAGE)
    if lacks_drawable(game):
        return Refusal(Reason.NOTHING_DRAWABLE)
    if game.mode.deals == "questions":
        return Refusal(Reason.NO_QUESTIONS)
    if own or _stored_pairs(options.dealing("words", has_pairs=False)).exists():
        return Refusal(Reason.ONLY_SINGLE_WORDS)
    return Refusal(Reason.NO_WORDS)


def _find(stored: Pool, key: str) -> models.Pair:
    pair = next(iter(stored.pairs([key])), None)
    if pair is None:  # Deleted between the two queries; the next tap deals another.
        raise Refusal(Reason.STALE)
    return pair


def _as_dealt(pair: models.Pair) -> Pair:
    first = Word(pair.word_a, tuple(pair.aliases_a), pair.emoji_a)
    second = Word(pair.word_b, tuple(pair.aliases_b), pair.emoji_b) if pair.word_b else None
    return Pair(first, second, pair.hint, source=pair.pk)
