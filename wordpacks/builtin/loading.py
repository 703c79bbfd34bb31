"""Brings the database up to date with the built-in packs, without undoing any editor's work.

Each load remembers what it shipped. Whatever still equals that memory is untouched and follows
the files. Whatever differs from it, or is gone, was changed by an editor and is left alone.
"""

import logging
from collections import defaultdict
from copy import copy
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from django.db import IntegrityError, transaction
from simple_history.utils import bulk_update_with_history

from wordpacks.builtin import following
from wordpacks.builtin.reading import BUILTIN_DIR, INDEX, Folder, files_digest, read_folder
from wordpacks.history import BATCH_SIZE, BUILT_IN, Action, batches, insert_plainly
from wordpacks.models import Pack, Pair, ShippedPack, ShippedPair
from wordpacks.quality.pairs import pair_of
from wordpacks.text import letters_key, pair_key

logger = logging.getLogger(__name__)

SHIPPED_DETAILS = ("name", "icon", "description", "family_safe", "fan", "position", "is_draft")


class Identity(NamedTuple):
    """What a shipped pair is known by from one load to the next."""

    fan_pack: str
    key: str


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
    for problem in folder.problems:
        logger.warning("Skipped the built-in packs in %s", problem)
    memories = _load_packs(language, folder)
    kinds = dict(Pack.objects.values_list("pk", "kind"))
    wanted: dict[Identity, Pair] = {}
    # Those that can take pairs: no editor has deleted them or changed their kind.
    packs = set()
    for shipped, entries in folder.packs:
        shipped.pk = memories[shipped.slug].pack_id
        if kinds.get(shipped.pk) == shipped.kind:
            packs.add(shipped.pk)
        fan_pack = shipped.slug if shipped.fan else ""
        for entry in entries:
            wanted.setdefault(Identity(fan_pack, entry.key), pair_of(entry, shipped))
    _load_pairs(language, wanted, packs, withdraw_others=folder.is_whole)
    ShippedPack.objects.filter(language=language).update(files_digest=digest)


def _load_packs(language: str, folder: Folder) -> dict[str, ShippedPack]:
    memories = {
        memory.slug: memory
        for memory in ShippedPack.objects.filter(language=language).select_for_update()
    }
    withdrawn = dict(memories) if folder.is_whole else {}
    for shipped, _entries in folder.packs:
        values = {field: getattr(shipped, field) for field in SHIPPED_DETAILS}
        withdrawn.pop(shipped.slug, None)
        if shipped.slug in memories:
            _update_pack(memories[shipped.slug], values)
            continue
        # An editor's pack at this address takes the pairs and keeps its own details.
        pack = Pack.objects.filter(language=language, slug=shipped.slug).first()
        if pack is None or pack.kind != shipped.kind:
            pack = copy(shipped)
            pack.slug = _free_slug(shipped)
            Action(BUILT_IN).add([pack])
        memories[shipped.slug] = ShippedPack.objects.create(
            language=language, slug=shipped.slug, pack=pack, values=values
        )
    for memory in withdrawn.values():
        _update_pack(memory, memory.values | {"is_draft": True})
    return memories


def _free_slug(pack: Pack) -> str:
    """The pack's own address, unless an editor's pack of the other kind has it."""
    taken = set(Pack.objects.filter(language=pack.language).values_list("slug", flat=True))
    slugs = chain([pack.slug], (f"{pack.slug}-{number}" for number in count(2)))
    return next(slug for slug in slugs if slug not in taken)


def _update_pack(memory: ShippedPack, values: dict[str, object]) -> None:
    """A pack's details are independent, so each one that no editor changed follows the files."""
    if values == memory.values:
        return
    if pack := Pack.objects.filter(pk=memory.pack_id).select_for_update().first():
        last = {"fan": False} | memory.values  # Release 2 had no fan packs.
        fields = [f for f in SHIPPED_DETAILS if getattr(pack, f) == last[f] != values[f]]
        for field in fields:
            setattr(pack, field, values[field])
        if fields:
            bulk_update_with_history([pack], Pack, fields, default_change_reason=BUILT_IN)
    memory.values = values
    memory.save()


def _load_pairs(
    language: str, wanted: dict[Identity, Pair], packs: set[int], *, withdraw_others: bool
) -> None:
    shipped = ShippedPair.objects.filter(language=language)
    memories = {Identity(memory.fan_pack, memory.key): memory for memory in shipped}
    stored = Pair.objects.filter(pk__in=shipped.values("pair")).select_for_update().in_bulk()
    taken = {(pack, key): pk for pk, pack, key in Pair.objects.values_list("pk", "pack_id", "key")}
    _recognise(memories, wanted, taken)

    changed: dict[ShippedPair, Pair] = {}
    for identity, memory in memories.items():
        if (pair := stored.get(memory.pair_id)) is None:
            continue
        before = _values(pair)
        if new := wanted.get(identity):
            if new.pack_id not in packs or taken.get((new.pack_id, new.key), pair.pk) != pair.pk:
                new.pack_id = pair.pack_id  # It has nowhere to move to.
            following.follow(pair, new, memory)
        elif withdraw_others:
            following.withdraw(pair, memory)
        if _values(pair) != before:
            pair.key = pair_key(pair.word_a, pair.word_b)
            changed[memory] = pair
    Action(BUILT_IN).update(list(changed.values()))
    ShippedPair.objects.bulk_update(changed, following.MEMORY_FIELDS, BATCH_SIZE)

    arrivals = {one: p for one, p in wanted.items() if one not in memories and p.pack_id in packs}
    _add_pairs(language, arrivals, taken)


def _recognise(
    memories: dict[Identity, ShippedPair],
    wanted: dict[Identity, Pair],
    taken: dict[tuple[int, str], int],
) -> None:
    """A pair that has other accents or signs, or has joined or left a fan pack, is no arrival."""
    gone = defaultdict(list)
    for missing in sorted(memories.keys() - wanted.keys()):
        gone[letters_key(missing.key)].append(missing)
    recognised = []
    for new in sorted(wanted.keys() - memories.keys()) if gone else ():
        olds, there = gone[letters_key(new.key)], taken.get((wanted[new].pack_id, new.key))
        if old := next((one for one in olds if there in (None, memories[one].pair_id)), None):
            olds.remove(old)
            memory = memories[new] = memories.pop(old)
            memory.fan_pack, memory.key = new
            recognised.append(memory)
    ShippedPair.objects.bulk_update(recognised, Identity._fields, BATCH_SIZE)


def _add_pairs(
    language: str, pairs: dict[Identity, Pair], taken: dict[tuple[int, str], int]
) -> None:
    for pair in pairs.values():
        # An editor may have thought of the same pair first. Theirs stands.
        pair.pk = taken.get((pair.pack_id, pair.key))
    action = Action(BUILT_IN)
    # One large write would be indexed after the commit, with pauses for games that are not on yet.
    for batch in batches([pair for pair in pairs.values() if pair.pk is None]):
        action.add(batch)
    memories = [following.memory_of(pair, language, one.fan_pack) for one, pair in pairs.items()]
    insert_plainly(memories)


def _values(pair: Pair) -> list[object]:
    return [getattr(pair, field) for field in following.SHIPPED_FIELDS]
