"""Time the same requests before and after the library grows. This runs in the site's own `shell`.

Django's test client goes round the page cache, so every page is rendered.
"""

import json
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test import Client, override_settings

from wordpacks.history import IMPORTED, Action
from wordpacks.models import Difficulty, Pack, Pair, Play
from wordpacks.text import pair_key

PAIRS = 50_000
NEW_PACKS = 5
PLAYS = 200_000
REPEATS = 20
SYLLABLES = [first + second for first in "bcdfghklmnprstvz" for second in "aeiou"]


@override_settings(RATE_LIMITS=False)
def main() -> None:
    rng = Random(0)
    largest = Pack.objects.filter(language="en").latest("summary__pair_count")
    requests = _requests(largest.slug)
    usual = {name: _milliseconds(request) for name, request in requests.items()}
    _add_pairs(largest, rng)
    large = {name: _milliseconds(request) for name, request in requests.items()}
    _add_plays(rng)
    editor = Client()
    editor.force_login(User.objects.create_superuser("bench"))
    attention = partial(_ask, editor.get, "/admin/wordpacks/pair/attention/")
    figures = {
        "growth_words": max(large[name] / usual[name] for name in requests),
        "attention_ms": _milliseconds(attention, repeats=3),
        "usual_ms": usual,
        "large_ms": large,
    }
    print(json.dumps(figures))


def _requests(slug: str) -> dict[str, Callable[[], None]]:
    client = Client()
    get, post = partial(partial, _ask, client.get), partial(partial, _ask, client.post)
    return {
        "deal": post("/play/start/", {"players": 5}),
        "deal_small_pack": post("/play/start/", {"players": 5, "pack": "music"}),
        "deal_large_pack": post("/play/start/", {"players": 5, "pack": slug}),
        "new_room": post("/r/new/", {"name": "Ada"}),
        "setup": get("/play/setup/"),
        "words": get("/words/"),
        "search_word": get("/words/", {"q": "pizzas"}),
        "search_letter": get("/words/", {"q": "s"}),
        "search_nothing": get("/words/", {"q": "xqj"}),
        "generator": get("/generator/"),
        "pack": get(f"/words/{slug}/"),
        "pack_last_page": get(f"/words/{slug}/", {"page": 9999}),
        "print": get(f"/words/{slug}/print/"),
    }


def _ask(method: Callable[..., Any], path: str, fields: object = None) -> None:
    status = method(path, fields).status_code
    assert status == (302 if method.__name__ == "post" else 200), (path, status)


def _milliseconds(request: Callable[[], None], repeats: int = REPEATS) -> float:
    """Processor time: the lower quartile, because other programs only ever add to it."""

    def cost() -> float:
        start = time.process_time()
        request()
        return time.process_time() - start

    request()  # Unmeasured, because a template is compiled when it is first used.
    return 1000 * sorted(cost() for _ in range(repeats))[repeats // 4]


def _add_pairs(largest: Pack, rng: Random) -> None:
    """Half of them go into the pack that was the largest already."""
    packs = [
        Pack.objects.create(name=f"Large {n}", slug=f"large-{n}", is_draft=False)
        for n in range(NEW_PACKS)
    ] + [largest] * NEW_PACKS
    missing = PAIRS - Pair.objects.filter(pack__language="en").count()
    pairs = []
    for number in range(missing):
        a, b = ("".join(rng.choices(SYLLABLES, k=4)).title() for _ in range(2))
        pack, level = packs[number * len(packs) // missing], rng.choice(Difficulty.values)
        pairs.append(Pair(pack=pack, word_a=a, word_b=b, key=pair_key(a, b), difficulty=level))
    with transaction.atomic():
        Action(IMPORTED).add(pairs)


def _add_plays(rng: Random) -> None:
    pairs = list(Pair.objects.values_list("pk", "key"))
    with transaction.atomic(), connection.cursor() as cursor:
        for start in range(0, PLAYS, 100):
            rows = [_play(number, rng.choice(pairs), rng) for number in range(start, start + 100)]
            cursor.execute(
                f"INSERT INTO {Play._meta.db_table}"  # noqa: S608
                " (deal, pair_id, key, outcome, guesses, right_guesses, thumbs_up, thumbs_down)"
                f" VALUES {', '.join(['(%s, %s, %s, %s, %s, %s, %s, %s)'] * len(rows))}",
                [value for row in rows for value in row],
            )


def _play(number: int, pair: tuple[int, str], rng: Random) -> tuple[str | int, ...]:
    [outcome] = rng.choices(Play.Outcome.values, weights=(55, 38, 3, 4))
    guessed = int(outcome == Play.Outcome.CIVILIANS)
    right = int(guessed and rng.random() < 1 / 4)
    return (str(number), *pair, outcome, guessed, right, rng.randrange(4), rng.randrange(2))
