"""What the word commands share: reading a named file, and its command-line options."""

import sys
from argparse import ArgumentTypeError, BooleanOptionalAction
from dataclasses import fields
from pathlib import Path
from typing import Any, BinaryIO

from django.core.management.base import CommandError, CommandParser

from wordpacks.files.reading import MAX_BYTES, Overrides, Reading, read_file
from wordpacks.files.reading.columns import name_columns
from wordpacks.files.reading.exports import ZIP, is_export


def add_override_arguments(parser: CommandParser) -> None:
    parser.add_argument(
        "--header", action=BooleanOptionalAction, help="whether the first row names the columns"
    )
    parser.add_argument("--separator", default="", help="a few characters, or tab, space or none")
    parser.add_argument(
        "--columns",
        type=_fields,
        default=(),
        help="what each column holds, such as word,hint or unused,word_a,word_b",
    )
    parser.add_argument(
        "--groups",
        choices=("pairs", "words"),
        default="",
        help="each line is a group of alike words: pair them, or keep them as single words",
    )
    parser.add_argument(
        "--headings",
        action=BooleanOptionalAction,
        help="whether lines that could be headings or words are headings, to be skipped",
    )
    parser.add_argument(
        "--placeholders",
        action=BooleanOptionalAction,
        help="whether N/A, null or a dash in place of a word stands for an empty cell",
    )
    parser.add_argument("--encoding", default="", help="such as utf-8, cp1252 or shift_jis")


def read_path(path: str, options: dict[str, Any]) -> Reading:
    """Read a file, or standard input for "-"."""
    try:
        if path == "-":
            data = _read_bytes(sys.stdin.buffer)
        else:
            with Path(path).open("rb") as file:
                data = _read_bytes(file)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    # The commands read words for packs, which hold no meanings.
    names = (field.name for field in fields(Overrides) if field.name != "meanings")
    overrides = Overrides(**{name: options[name] for name in names})
    return read_file(data, path, overrides, check=False)


def ways_to_answer(reading: Reading) -> list[str]:
    """A line for each answer to the reader's questions, with the option that gives it."""
    lines = []
    for answer in reading.answers:
        name, _sign, value = answer.value.partition("=")
        option = {"yes": f"--{name}", "no": f"--no-{name}"}.get(value, f"--{name} {value}")
        if name.startswith("column_"):
            option = f"--columns {',' * (int(name.removeprefix('column_')) - 1)}{value}"
        lines.append(f"  {option}: {' ⏎ '.join(answer.sample) or answer.label}")
    return lines


def _read_bytes(file: BinaryIO) -> bytes:
    """Only an export is read further than just past the size limit. A workbook may be one."""
    data = file.read(MAX_BYTES + 1)
    return data + file.read() if data.startswith(ZIP) or is_export(data) else data


def _fields(text: str) -> tuple[str, ...]:
    """Columns go by any name that a header may use. An empty name is left to the reader."""
    names = [name.strip() for name in text.split(",")]
    named = name_columns(names)
    for name, field in zip(names, named, strict=True):
        if name and field in {"", "third_word"} and name != "unused":
            raise ArgumentTypeError(f"“{name}” is not one of word_a, word_b, hint, pack, unused…")
    return tuple(field or name for name, field in zip(names, named, strict=True))
