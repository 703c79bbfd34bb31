"""One language's built-in packs, as the files in wordpacks/builtin/ describe them."""

import csv
import hashlib
import io
import logging
import tomllib
from dataclasses import dataclass
from pathlib import Path

from django.core.exceptions import ValidationError

from wordpacks.language.text import pair_key, tidy
from wordpacks.models import MIN_PAIRS_TO_PUBLISH, Pack, Pair

logger = logging.getLogger(__name__)

BUILTIN_DIR = Path(__file__).parent
INDEX = "index.toml"
COLUMNS = ["word_a", "word_b", "hint", "difficulty", "aliases_a", "aliases_b", "emoji_a", "emoji_b"]
# Text that is not UTF-8, and malformed TOML, both raise a ValueError.
_UNREADABLE = (OSError, ValueError, TypeError, csv.Error, ValidationError)


@dataclass(frozen=True)
class Folder:
    """Unsaved packs with their unsaved pairs."""

    packs: list[tuple[Pack, list[Pair]]]
    # If a file could not be read, what is missing from `packs` may still be meant to ship.
    is_whole: bool


def files_digest(folder: Path) -> str:
    """Changes whenever any of the folder's files does."""
    digest = hashlib.blake2b(digest_size=16)
    for path in [folder / INDEX, *sorted(folder.glob("*.csv"))]:
        digest.update(b"\0".join([path.name.encode(), path.read_bytes(), b""]))
    return digest.hexdigest()


def read_folder(folder: Path) -> Folder:
    """Read a language's folder, logging and leaving out any pack that cannot be read."""
    try:
        index = tomllib.loads((folder / INDEX).read_text(encoding="utf-8"))
    except _UNREADABLE as error:
        logger.warning("Skipped the built-in packs in %s: %s", folder, error)
        return Folder([], is_whole=False)

    packs = []
    for number, (slug, details) in enumerate(index.items(), start=1):
        try:
            pairs = _read_pairs(folder / f"{slug}.csv")
            pack = Pack(
                **details,
                slug=slug,
                language=folder.name,
                position=number * 10,  # Leaves room for editors' packs in between.
                is_draft=len(pairs) < MIN_PAIRS_TO_PUBLISH,
            )
            pack.clean_fields()
        except _UNREADABLE as error:
            logger.warning("Skipped the built-in pack %s/%s: %s", folder.name, slug, error)
        else:
            packs.append((pack, pairs))
    return Folder(packs, is_whole=len(packs) == len(index))


def _read_pairs(path: Path) -> list[Pair]:
    # The format is fixed, so nothing is guessed as it is for an editor's upload.
    rows = csv.reader(io.StringIO(path.read_text(encoding="utf-8")), strict=True)
    if next(rows, None) != COLUMNS:
        raise ValueError(f"the first line must be {','.join(COLUMNS)}")
    try:
        return [_pair(row) for row in rows if row]
    except (ValueError, ValidationError) as error:
        raise ValueError(f"line {rows.line_num}: {error}") from error


def _pair(row: list[str]) -> Pair:
    if len(row) != len(COLUMNS):
        raise ValueError(f"{len(row)} cells instead of {len(COLUMNS)}")
    cells = dict(zip(COLUMNS, map(tidy, row), strict=True))
    aliases = {
        name: [alias.strip() for alias in cells[name].split("|") if alias.strip()]
        for name in ("aliases_a", "aliases_b")
    }
    pair = Pair(**(cells | aliases), key=pair_key(cells["word_a"], cells["word_b"]))
    pair.clean_fields(exclude=["pack"])
    return pair
