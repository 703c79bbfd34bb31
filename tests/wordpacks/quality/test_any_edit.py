"""Whatever two editors do to one pair at once, no word ends up with another's details."""

from random import Random

from wordpacks.quality.entries import Entry
from wordpacks.quality.rewording import SIDE_FIELDS, edits_between, merge

WORDS = ["Canoe", "Kayak", "Lantern", "Firework", "Pizza"]


def details(word, mark):
    return {"aliases": (f"{word}:{mark}",), "emoji": f"{word}:{mark}", "clues": (f"{word}:{mark}",)}


def any_edit(pair, rng, mark):
    words = rng.choice([pair.words, pair.words[::-1], rng.sample(WORDS, 2), rng.sample(WORDS, 2)])
    values = {}
    for letter, word in zip("ab", words, strict=True):
        typed = {name: value for name, value in details(word, mark).items() if rng.random() < 0.3}
        values |= {f"{name}_{letter}": value for name, value in {"word": word, **typed}.items()}
    return edits_between(pair, Entry(**vars(pair) | values), SIDE_FIELDS)


def test_details_stay_with_their_word_and_no_typing_is_dropped_in_silence():
    rng = Random(0)
    values = {f"{name}_a": value for name, value in details("Canoe", "old").items()}
    values |= {f"{name}_b": value for name, value in details("Kayak", "old").items()}
    seen = Entry("Canoe", "Kayak", language="en", **values)
    for _ in range(1000):
        theirs, mine = any_edit(seen, rng, "theirs"), any_edit(seen, rng, "mine")
        merged = merge(seen, mine, merge(seen, theirs, seen).entry)
        for name in SIDE_FIELDS[2:]:
            word, value = getattr(merged.entry, f"word_{name[-1]}"), getattr(merged.entry, name)
            assert not value or f"{word}:" in str(value), (theirs, mine)
        kept = [getattr(merged.entry, name) for name in SIDE_FIELDS]
        asked = [conflict.mine for conflict in merged.conflicts]
        typed = [value for name, value in mine.items() if not name.startswith("word")]
        assert all(value in kept or value in asked for value in typed), (theirs, mine)
