"""The addresses and gestures that the admin's tests share."""

import re
from itertools import count

from django.forms import model_to_dict
from django.utils.html import strip_tags
from simple_history.utils import bulk_create_with_history

from wordpacks.models import Pack, Pair, Play
from wordpacks.text import letters_key, pair_key

PACKS = "/admin/wordpacks/pack/"
PAIRS = "/admin/wordpacks/pair/"
PACK_CHANGES = "/admin/wordpacks/historicalpack/"
PAIR_CHANGES = "/admin/wordpacks/historicalpair/"

_deals = count()


def make_pack(name, pairs=(), **fields):
    pack = Pack.objects.create(name=name, slug=name.lower(), **fields)
    words = [pair.split("/") for pair in pairs]
    rows = [Pair(pack=pack, word_a=a, word_b=b, key=pair_key(a, b)) for a, b in words]
    bulk_create_with_history(rows, Pair)
    return pack


def numbered(size):
    return [f"Left {number}/Right {number}" for number in range(size)]


def play(pair, times=1, outcome="civilians", **figures):
    figures = {"guesses": 0, "right_guesses": 0, "thumbs_up": 0, "thumbs_down": 0} | figures
    for _ in range(times):
        Play.objects.create(
            deal=f"deal-{next(_deals)}",
            pair=pair,
            key=letters_key(pair.key),
            outcome=outcome,
            **figures,
        )


def act(client, url, action, rows, **fields):
    """Tick the rows and run an action, answering its question."""
    data = {"action": action, "_selected_action": [row.pk for row in rows], "answered": ""}
    return client.post(url, data | fields, follow=True)


def fields_of(row, **changes):
    """What the row's form would submit."""
    values = model_to_dict(row) | changes
    return {name: value for name, value in values.items() if value not in (None, False, [])}


def edit(client, row, **changes):
    url = PACKS if isinstance(row, Pack) else PAIRS
    row.refresh_from_db()
    response = client.post(f"{url}{row.pk}/change/", fields_of(row, **changes), follow=True)
    row.refresh_from_db()
    return response


def press_undo(client, response):
    """Press the button in the page's success message."""
    date = re.search(r'name="date" value="([^"]+)">Undo', response.text)[1]
    return client.post(f"{PACKS}undo/", {"date": date}, follow=True)


def text(response):
    assert response.status_code == 200
    return " ".join(strip_tags(response.text.replace("><", "> <")).split())


def listed(response):
    return [str(row) for row in response.context["cl"].result_list]
