"""Brings the database up to date with the built-in packs, without undoing any editor's work.

Each load remembers what it shipped. Whatever still equals that memory is untouched and follows
the files. Whatever differs from it, or is gone, was changed by an editor and is left alone.
"""

import hashlib
import json
from pathlib import Path

from django.db import IntegrityError, transaction
from django.utils.translation import gettext_noop
from simple_history.utils import bulk_update_with_history

from wordpacks.builtin.reading import (
    BUILTIN_DIR,
    COLUMNS,
    INDEX,
    Folder,
    files_digest,
    read_folder,
)
from wordpacks.history import BATCH_SIZE, Action
from wordpacks.models import Pack, Pair, ShippedPack, ShippedPair

REASON = gettext_noop("Built-in packs")
SHIPPED_DETAILS = ("name", "icon", "description", "family_safe", "position", "is_draft")
SHIPPED_FIELDS = ("pack_id", "is_retired", *COLUMNS)


def load_builtin_packs(root: Path = BUILTIN_DIR) -> None:
    """Load each language whose files have changed. If none has, this is one query."""
    loaded = set(ShippedPack.objects.values_list("language", "files_digest"))
    for index in sorted(root.glob(f"*/{INDEX}")):
        language, digest = index.parent.name, files_digest(index.parent)
        if (language, digest) in loaded:
            continue
        try:
            _load(language, read_folder(index.parent), digest)
        except IntegrityError:
            # Two processes started together and the other one won. Its work is visible now.
            _load(language, read_folder(index.parent), digest)


@transaction.atomic
def _load(language: str, folder: Folder, digest: str) -> None:
    wanted: dict[str, Pair] = {}
    packs = _load_packs(language, folder)
    for shipped, pairs in folder.packs:
        for pair in pairs:
            pair.pack_id = packs[shipped.slug].pack_id
            wanted.setdefault(pair.key, pair)
    _load_pairs(language, wanted, withdraw_others=folder.is_whole)
    ShippedPack.objects.filter(language=language).update(files_digest=digest)


def _load_packs(language: str, folder: Folder) -> dict[str, ShippedPack]:
    memories = {
        memory.slug: memory
        for memory in ShippedPack.objects.filter(language=language).select_for_update()
    }
    withdrawn = dict(memories) if folder.is_whole else {}
    for shipped, _pairs in folder.packs:
        values = {field: getattr(shipped, field) for field in SHIPPED_DETAILS}
        withdrawn.pop(shipped.slug, None)
        if shipped.slug in memories:
            _update_pack(memories[shipped.slug], values)
            continue
        # An editor's pack at this address takes the pairs and keeps its own details.
        pack = Pack.objects.filter(language=language, slug=shipped.slug).first()
        if pack is None:
            pack = shipped
            Action(REASON).add([pack])
        memories[shipped.slug] = ShippedPack.objects.create(
            language=language, slug=shipped.slug, pack=pack, values=values
        )
    for memory in withdrawn.values():
        _update_pack(memory, memory.values | {"is_draft": True})
    return memories


def _update_pack(memory: ShippedPack, values: dict[str, object]) -> None:
    """A pack's details are independent, so each one that no editor changed follows the files."""
    if values == memory.values:
        return
    if pack := Pack.objects.filter(pk=memory.pack_id).select_for_update().first():
        fields = [f for f in SHIPPED_DETAILS if getattr(pack, f) == memory.values[f] != values[f]]
        for field in fields:
            setattr(pack, field, values[field])
        if fields:
            bulk_update_with_history([pack], Pack, fields, default_change_reason=REASON)
    memory.values = values
    memory.save()


def _load_pairs(language: str, wanted: dict[str, Pair], *, withdraw_others: bool) -> None:
    shipped = ShippedPair.objects.filter(language=language)
    memories = {memory.key: memory for memory in shipped}
    stored = Pair.objects.filter(pk__in=shipped.values("pair")).select_for_update().in_bulk()
    packs = set(Pack.objects.values_list("pk", flat=True))
    taken = {(pack, key): pk for pk, pack, key in Pair.objects.values_list("pk", "pack_id", "key")}

    changed: dict[ShippedPair, Pair] = {}
    for key, memory in memories.items():
        pair = stored.get(memory.pair_id)
        if pair is None or _fingerprint(pair) != memory.fingerprint:
            continue
        if new := wanted.get(key):
            if new.pack_id not in packs or taken.get((new.pack_id, key), pair.pk) != pair.pk:
                new.pack_id = pair.pack_id  # It has nowhere to move to.
            for field in SHIPPED_FIELDS:
                setattr(pair, field, getattr(new, field))
        elif withdraw_others:
            pair.is_retired = True
        if (fingerprint := _fingerprint(pair)) != memory.fingerprint:
            memory.fingerprint = fingerprint
            changed[memory] = pair
    bulk_update_with_history(
        list(changed.values()), Pair, SHIPPED_FIELDS, BATCH_SIZE, default_change_reason=REASON
    )
    ShippedPair.objects.bulk_update(changed, ["fingerprint"], BATCH_SIZE)

    arrivals = [p for key, p in wanted.items() if key not in memories and p.pack_id in packs]
    _add_pairs(language, arrivals, taken)


def _add_pairs(language: str, pairs: list[Pair], taken: dict[tuple[int, str], int]) -> None:
    for pair in pairs:
        # An editor may have thought of the same pair first. Theirs stands.
        pair.pk = taken.get((pair.pack_id, pair.key))
    Action(REASON).add([pair for pair in pairs if pair.pk is None])
    memories = [
        ShippedPair(language=language, key=p.key, pair_id=p.pk, fingerprint=_fingerprint(p))
        for p in pairs
    ]
    ShippedPair.objects.bulk_create(memories, BATCH_SIZE)


def _fingerprint(pair: Pair) -> str:
    """A pair's parts must suit each other, so one edit to any of them protects them all."""
    values = json.dumps([getattr(pair, field) for field in SHIPPED_FIELDS])
    return hashlib.blake2b(values.encode(), digest_size=16).hexdigest()
