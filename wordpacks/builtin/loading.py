"""Brings the database up to date with the built-in packs, without undoing any editor's work.

Each load remembers what it shipped. Whatever still equals that memory is untouched and follows
the files. Whatever differs from it, or is gone, was changed by an editor and is left alone.
"""

import logging
from copy import copy
from itertools import chain, count
from pathlib import Path

from django.db import IntegrityError, transaction
from simple_history.utils import bulk_update_with_history

from wordpacks.builtin import following
from wordpacks.builtin.reading import BUILTIN_DIR, INDEX, Folder, files_digest, read_folder
from wordpacks.history import BATCH_SIZE, BUILT_IN, Action
from wordpacks.models import Pack, Pair, ShippedPack, ShippedPair
from wordpacks.quality.pairs import pair_of
from wordpacks.text import letters_key, pair_key

logger = logging.getLogger(__name__)

SHIPPED_DETAILS = ("name", "icon", "description", "family_safe", "position", "is_draft")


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
    wanted: dict[str, Pair] = {}
    # Those that can take pairs: no editor has deleted them or changed their kind.
    packs = set()
    for shipped, entries in folder.packs:
        shipped.pk = memories[shipped.slug].pack_id
        if kinds.get(shipped.pk) == shipped.kind:
            packs.add(shipped.pk)
        for entry in entries:
            wanted.setdefault(entry.key, pair_of(entry, shipped))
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
        fields = [f for f in SHIPPED_DETAILS if getattr(pack, f) == memory.values[f] != values[f]]
        for field in fields:
            setattr(pack, field, values[field])
        if fields:
            bulk_update_with_history([pack], Pack, fields, default_change_reason=BUILT_IN)
    memory.values = values
    memory.save()


def _load_pairs(
    language: str, wanted: dict[str, Pair], packs: set[int], *, withdraw_others: bool
) -> None:
    shipped = ShippedPair.objects.filter(language=language)
    memories = {memory.key: memory for memory in shipped}
    stored = Pair.objects.filter(pk__in=shipped.values("pair")).select_for_update().in_bulk()
    taken = {(pack, key): pk for pk, pack, key in Pair.objects.values_list("pk", "pack_id", "key")}
    _recognise_respelled(memories, wanted, taken)

    changed: dict[ShippedPair, Pair] = {}
    for key, memory in memories.items():
        if (pair := stored.get(memory.pair_id)) is None:
            continue
        before = _values(pair)
        if new := wanted.get(key):
            if new.pack_id not in packs or taken.get((new.pack_id, key), pair.pk) != pair.pk:
                new.pack_id = pair.pack_id  # It has nowhere to move to.
            following.follow(pair, new, memory)
        elif withdraw_others:
            following.withdraw(pair, memory)
        if _values(pair) != before:
            pair.key = pair_key(pair.word_a, pair.word_b)
            changed[memory] = pair
    Action(BUILT_IN).update(list(changed.values()))
    ShippedPair.objects.bulk_update(changed, following.MEMORY_FIELDS, BATCH_SIZE)

    arrivals = [p for key, p in wanted.items() if key not in memories and p.pack_id in packs]
    _add_pairs(language, arrivals, taken)


def _recognise_respelled(
    memories: dict[str, ShippedPair], wanted: dict[str, Pair], taken: dict[tuple[int, str], int]
) -> None:
    """A pair that is remembered with other accents or signs is the same pair, and no arrival."""
    gone = {letters_key(key): key for key in memories.keys() - wanted.keys()}
    respelled = []
    for key in sorted(wanted.keys() - memories.keys()):
        memory = memories.get(gone.pop(letters_key(key), ""))
        if memory and taken.get((wanted[key].pack_id, key), memory.pair_id) == memory.pair_id:
            memories[key] = memories.pop(memory.key)
            memory.key = key
            respelled.append(memory)
    ShippedPair.objects.bulk_update(respelled, ["key"], BATCH_SIZE)


def _add_pairs(language: str, pairs: list[Pair], taken: dict[tuple[int, str], int]) -> None:
    for pair in pairs:
        # An editor may have thought of the same pair first. Theirs stands.
        pair.pk = taken.get((pair.pack_id, pair.key))
    Action(BUILT_IN).add([pair for pair in pairs if pair.pk is None])
    memories = [following.memory_of(pair, language) for pair in pairs]
    ShippedPair.objects.bulk_create(memories, BATCH_SIZE)


def _values(pair: Pair) -> list[object]:
    return [getattr(pair, field) for field in following.SHIPPED_FIELDS]
