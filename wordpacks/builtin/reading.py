"""One language's built-in packs, as the files in its folder describe them."""

import csv
import hashlib
import io
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError

from wordpacks.languages import LANGUAGES_DIR
from wordpacks.models import MIN_PAIRS_TO_PUBLISH, Difficulty, Kind, Pack
from wordpacks.quality.checks import find_errors
from wordpacks.quality.entries import LIST_FIELDS, Entry
from wordpacks.quality.pairs import details_of
from wordpacks.text import tidy

BUILTIN_DIR = LANGUAGES_DIR
INDEX = "index.toml"
COLUMNS = ["word_a", "word_b", "hint", "difficulty", "aliases_a", "aliases_b", "emoji_a", "emoji_b"]
FLAGS = ("featured", "drawable")
# A file begins with its kind's columns, and may go on with the optional ones, in their order.
_HEADERS: dict[str, tuple[list[str], list[str]]] = {
    Kind.WORDS: (COLUMNS, ["featured", "clues_a", "clues_b", "drawable", "region"]),
    Kind.QUESTIONS: (["word_a", "word_b"], ["difficulty", "featured", "region"]),
}
# Text that is not UTF-8, and malformed TOML, both raise a ValueError.
_UNREADABLE = (OSError, ValueError, TypeError, csv.Error, ValidationError)


@dataclass(frozen=True)
class Folder:
    """Unsaved packs with their entries, and why any other file could not be read."""

    packs: list[tuple[Pack, list[Entry]]]
    problems: list[str]

    @property
    def is_whole(self) -> bool:
        """If not, what is missing from `packs` may still be meant to ship."""
        return not self.problems


def files_digest(folder: Path) -> str:
    """Changes whenever any of the folder's files does."""
    digest = hashlib.blake2b(digest_size=16)
    for path in [folder / INDEX, *sorted(folder.glob("*.csv"))]:
        digest.update(b"\0".join([path.name.encode(), path.read_bytes(), b""]))
    return digest.hexdigest()


def read_folder(folder: Path) -> Folder:
    """Read a language's folder, leaving out any pack that cannot be read."""
    try:
        index = tomllib.loads((folder / INDEX).read_text(encoding="utf-8"))
    except _UNREADABLE as error:
        return Folder([], [f"{folder.name}/{INDEX}: {error}"])

    packs, problems = [], []
    for number, (slug, details) in enumerate(index.items(), start=1):
        try:
            # The positions leave room for editors' packs in between.
            pack = Pack(**details, slug=slug, language=folder.name, position=number * 10)
            pack.clean_fields()
            entries = _read_entries(folder / f"{slug}.csv", pack)
        except _UNREADABLE as error:
            problems.append(f"{folder.name}/{slug}.csv: {error}")
        else:
            pack.is_draft = len(entries) < MIN_PAIRS_TO_PUBLISH
            packs.append((pack, entries))
    return Folder(packs, problems)


def _read_entries(path: Path, pack: Pack) -> list[Entry]:
    # The format is fixed, so nothing is guessed as it is for an editor's upload.
    rows = csv.reader(io.StringIO(path.read_text(encoding="utf-8")), strict=True)
    header, (required, optional) = next(rows, []), _HEADERS[pack.kind]
    if header != required + optional[: len(header[len(required) :])]:
        columns, extras = ",".join(required), ",".join(optional)
        raise ValueError(f"the first line must be {columns}, which {extras} may follow")
    try:
        return [_entry(header, row, pack, rows.line_num) for row in rows if row]
    except ValueError as error:
        raise ValueError(f"line {rows.line_num}: {error}") from error


def _entry(header: list[str], row: list[str], pack: Pack, line: int) -> Entry:
    if len(row) != len(header):
        raise ValueError(f"{len(row)} cells instead of {len(header)}")
    values: dict[str, Any] = dict(zip(header, map(tidy, row), strict=True))
    for name in values.keys() & LIST_FIELDS:
        values[name] = tuple(filter(None, map(str.strip, values[name].split("|"))))
    if values.get("difficulty", Difficulty.MEDIUM) not in Difficulty.values:
        raise ValueError(f"the difficulty must be one of {', '.join(Difficulty.values)}")
    for flag in filter(values.get, FLAGS):
        if values[flag] != "yes":
            raise ValueError(f"{flag} must be yes or empty")
    values |= {flag: bool(values.get(flag)) for flag in FLAGS}
    entry = Entry(
        **values,
        pack=pack.name,
        language=pack.language,
        kind=pack.kind,
        details=details_of(pack),
        line=line,
    )
    if errors := find_errors(entry):
        raise ValueError(errors[0].message)
    return entry
