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
from wordpacks.languages import language_of
from wordpacks.library.addresses import former_addresses
from wordpacks.library.regions import visitors_region
from wordpacks.models import Pack


def index(browser: str, language: str) -> dict[str, object]:
    own, shelf = words.own_lists(browser), shelves.read_if_possible(browser)
    library = words.library(language)
    packs = Pack.objects.published().of_words().filter(language=language)
    offered = list(packs.values_list("pk", "slug", "family_safe", "fan", "name", "icon"))
    held = list(lists.playable_by(browser).values_list("pk", "custom_words_of", "name"))
    slugs = {pk: slug for pk, slug, *_rest in offered}
    played = PhoneGame.objects.filter(browser=browser).aggregate(last=Max("used_at"))["last"]
    region = visitors_region(language)
    last = first_options(QueryDict(), shelf.phone_options, shelf.phone_read_in)
    pages = _digest(_release(), definitions_json(language))
    version = _digest(library.json)
    setup = _digest(pages, version, own.json, repr((offered, held, region)))
    # The worker finds the scripts, styles and pictures by following the pages' references.
    versions = {
        **dict.fromkeys(("start", "table", "players", "definitions"), pages),
        **dict.fromkeys(("setup", "options"), setup),
        "words": version,
        "lists": _digest(own.json),
    }
    return {
        "parts": {reverse(f"offline:{name}"): version for name, version in versions.items()},
        "madeAt": time.time(),
        "mix": list(packs.in_mix().values_list("slug", flat=True)),
        "regions": list(language_of(language).regions),
        "region": visitors_region(language, last.region),
        "renamed": {
            slug: slugs[pk]
            for (code, slug), pk in former_addresses().items()
            if code == language and pk in slugs
        },
        "myWords": next((pk for pk, owner, *_rest in held if owner == browser), None),
        "dealt": [key for key in shelf.dealt if key in library.keys or key in own.keys],
        "last": {
            "usedAt": played.timestamp() if played else 0,
            "names": without_numbered(shelf.names),
            "options": asdict(last),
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
