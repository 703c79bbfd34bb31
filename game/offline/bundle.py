"""The bundle's index: each part that a phone keeps, and what this browser played last."""

import hashlib
import json
import time
from dataclasses import asdict
from functools import cache

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.db.models import Max
from django.http import QueryDict
from django.template import engines
from django.urls import reverse
from django.utils.translation import override

from game.forms.first_options import first_options
from game.models import PhoneGame
from game.offline import words
from game.offline.definitions import definitions
from game.storage import lists, shelves
from game.storage.numbered_names import without_numbered
from wordpacks.library.addresses import former_addresses
from wordpacks.models import Pack


def index(browser: str, language: str) -> dict[str, object]:
    own, shelf = words.own_lists(browser), shelves.read_if_possible(browser)
    library = words.library(language, beside=own)
    packs = Pack.objects.published().of_words().filter(language=language)
    offered = list(packs.values_list("pk", "slug", "family_safe", "name", "icon"))
    held = list(lists.playable_by(browser).values_list("pk", "custom_words_of", "name"))
    slugs = {pk: slug for pk, slug, *_rest in offered}
    played = PhoneGame.objects.filter(browser=browser).aggregate(last=Max("used_at"))["last"]
    kept = {row.key for row in (*library.rows, *own.rows)}
    pages = _digest(_release(), definitions_json(language))
    setup = _digest(pages, library.json, own.json, repr((offered, held)))
    # The worker finds the scripts, styles and pictures by following the pages' references.
    versions = {
        **dict.fromkeys(("start", "table", "players", "definitions"), pages),
        **dict.fromkeys(("setup", "options"), setup),
        "words": _digest(library.json),
        "lists": _digest(own.json),
    }
    return {
        "parts": {reverse(f"offline:{name}"): version for name, version in versions.items()},
        "madeAt": time.time(),
        "mix": [slug for slug in packs.in_mix().values_list("slug", flat=True)],
        "renamed": {
            slug: slugs[pk]
            for (code, slug), pk in former_addresses().items()
            if code == language and pk in slugs
        },
        "myWords": next((pk for pk, owner, *_rest in held if owner == browser), None),
        "dealt": [key for key in shelf.dealt if key in kept],
        "last": {
            "usedAt": played.timestamp() if played else 0,
            "names": without_numbered(shelf.names),
            "options": asdict(first_options(QueryDict(), shelf.phone_options, shelf.phone_read_in)),
        },
    }


def _digest(*parts: str | bytes) -> str:
    joined = b"\0".join(part.encode() if isinstance(part, str) else part for part in parts)
    return hashlib.blake2s(joined, digest_size=8).hexdigest()


def definitions_json(language: str) -> bytes:
    if settings.DEBUG:
        _definitions_json.cache_clear()
    return _definitions_json(language)


@cache
def _definitions_json(language: str) -> bytes:
    with override(language):
        return json.dumps(definitions(), ensure_ascii=False, separators=(",", ":")).encode()


def _release() -> str:
    """Changes with any template or static file. In development those change at any moment."""
    return str(time.time()) if settings.DEBUG else _files_digest()


@cache
def _files_digest() -> str:
    jinja = engines["jinja2"].env  # type: ignore[attr-defined]
    sources = (jinja.loader.get_source(jinja, name)[0] for name in jinja.list_templates())
    return _digest(getattr(staticfiles_storage, "manifest_hash", ""), *sources)
