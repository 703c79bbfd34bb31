"""Which day it is, and each day's puzzle: made when it is first asked for, and stored once."""

from datetime import UTC, date, datetime, time, timedelta
from random import SystemRandom

from django.utils import timezone

from game.computer.library import MAX_PAIRS_KNOWN, knowledge_of
from game.daily.composing import Side, compose
from game.daily.puzzles import Puzzle
from game.engine.words import Word
from game.models import DailyPuzzle
from game.storage import codec, states
from wordpacks.language.text import fold
from wordpacks.models import Pair

DAY = timedelta(days=1)


def today() -> date:
    """The same everywhere: were it the visitor's own, anyone could ask for tomorrow's puzzle."""
    return timezone.now().astimezone(UTC).date()


def end_of(day: date) -> datetime:
    return datetime.combine(day + DAY, time.min, UTC)


def stored_puzzle(language: str, day: date) -> DailyPuzzle | None:
    return DailyPuzzle.objects.filter(language=language, day=day).first()


def todays_puzzle(language: str) -> DailyPuzzle | None:
    """None if the language's clue lists make no fair puzzle."""
    day = today()
    return stored_puzzle(language, day) or _create(language, day)


def _create(language: str, day: date) -> DailyPuzzle | None:
    earlier = [*DailyPuzzle.objects.filter(language=language, day__lt=day).order_by("day")]
    last_used = {
        fold(word.text): row.day
        for row, old in states.load_readable(Puzzle, earlier)
        for word in (old.word, old.other_word)
    }
    # The system's chance has no seed from which a later puzzle could be worked out.
    puzzle = compose(pairs_of(language), last_used, knowledge_of(language), SystemRandom())
    if puzzle is None:
        return None
    number = earlier[-1].number + (day - earlier[-1].day).days if earlier else 1
    # Of several processes that get here at once, one stores its puzzle and all return that one.
    return DailyPuzzle.objects.get_or_create(
        language=language, day=day, defaults={"number": number, "state": codec.dump(puzzle)}
    )[0]


def pairs_of(language: str) -> list[tuple[Side, Side]]:
    """Those that a puzzle may be made of."""
    pairs = Pair.objects.playable().filter(pack__language=language, pack__family_safe=True)
    with_clues = pairs.exclude(clues_a=[]).exclude(clues_b=[]).order_by("pk")
    return [sides_of(pair) for pair in with_clues[:MAX_PAIRS_KNOWN]]


def sides_of(pair: Pair) -> tuple[Side, Side]:
    return (
        Side(Word(pair.word_a, tuple(pair.aliases_a), pair.emoji_a), tuple(pair.clues_a)),
        Side(Word(pair.word_b, tuple(pair.aliases_b), pair.emoji_b), tuple(pair.clues_b)),
    )
