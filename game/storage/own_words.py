"""The players' own words in a game: its lists, its shelf's custom words, and its losers' pairs."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from game.engine.cautions import Survey
from game.engine.options import Options
from game.engine.refusals import Reason, Refusal
from game.engine.state import Game
from game.engine.words import Pair, Word
from game.storage import lists, shelves
from wordpacks.models import WordList
from wordpacks.quality.entries import Entry

# A whole school may be playing one list, and need not queue to write the same day on it.
NOTE_PLAY_EVERY = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class OwnWords:
    pairs: tuple[Pair, ...]
    word_lists: tuple[WordList, ...]

    def note_play(self) -> None:
        now = timezone.now()
        for word_list in self.word_lists:
            if word_list.used_at < now - NOTE_PLAY_EVERY:
                WordList.objects.filter(pk=word_list.pk).update(used_at=now)


def read(game: Game, shelf: str, contents: shelves.Contents) -> OwnWords:
    """Refuses if a chosen list has gone, so that a game never quietly deals something else."""
    options = game.options
    if options.asks_questions:
        return OwnWords((), ())
    chosen = list(WordList.objects.filter(pk__in=options.lists))
    if len(chosen) < len(options.lists) or (options.custom_words and contents.deleted_custom_words):
        raise Refusal(Reason.LIST_DELETED)
    custom = lists.custom_words(shelf) if options.custom_words or game.added_pairs else None
    if custom and options.custom_words:
        chosen.append(custom)
    if any(word_list.is_taken_down for word_list in chosen):
        raise Refusal(Reason.LIST_TAKEN_DOWN)
    listed = (_pair_of(entry) for word_list in chosen for entry in lists.entries_of(word_list))
    pairs = (*_losers_pairs(game, custom, contents), *listed)
    return OwnWords(pairs, tuple(sorted(chosen, key=lambda word_list: word_list.pk)))


def survey(options: Options, browser: str, shelf: str) -> Survey:
    """For setup. A host who has no custom words would go on dealing those of the game's `shelf`."""
    options, custom = options.in_effect(), []
    if options.custom_words:
        custom = lists.entries_of(lists.custom_words(browser)) or lists.entries_of(
            lists.custom_words(shelf)
        )
    chosen = WordList.objects.filter(pk__in=options.lists if options.hint else ())
    entries = [*custom, *(entry for word_list in chosen for entry in lists.entries_of(word_list))]
    with_hint = sum(bool(entry.hint) for entry in entries)
    return Survey(with_hint, len(entries) - with_hint, has_empty_custom_words=not custom)


def keep_losers_pair(shelf: str, pair: Pair) -> None:
    """If the custom words are full, the pair is still dealt in its own game."""
    entry = Entry(pair.first.text, pair.second.text if pair.second else "")
    with lists.changing_custom_words(shelf) as contents:
        is_new = all(saved.key != entry.key for saved in contents.entries)
        if is_new and len(contents.entries) < lists.MAX_ENTRIES:
            contents.entries.append(entry)


def _losers_pairs(
    game: Game, custom: WordList | None, contents: shelves.Contents
) -> Iterator[Pair]:
    """Each as it now stands in the custom words. One that was removed from them is left out."""
    if not game.added_pairs:
        return
    is_dealt = custom and not custom.is_taken_down
    saved = {entry.key: entry for entry in lists.entries_of(custom if is_dealt else None)}
    for pair in game.added_pairs:
        if entry := saved.get(pair.key) or saved.get(contents.corrections.get(pair.key, "")):
            yield _pair_of(entry)
        elif pair.key not in contents.corrections:
            yield pair


def _pair_of(entry: Entry) -> Pair:
    second = Word(entry.word_b, entry.aliases_b, entry.emoji_b) if entry.word_b else None
    return Pair(Word(entry.word_a, entry.aliases_a, entry.emoji_a), second, entry.hint)
