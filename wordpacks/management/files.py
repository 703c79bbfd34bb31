"""What the word commands share: reading a named file, and its command-line options."""

import sys
from argparse import BooleanOptionalAction
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from wordpacks.files.reading import MAX_BYTES, Overrides, Reading, read_file


def add_override_arguments(parser: CommandParser) -> None:
    parser.add_argument(
        "--header", action=BooleanOptionalAction, help="whether the first row names the columns"
    )
    parser.add_argument("--separator", default="", help="one character, or tab, space or none")
    parser.add_argument("--encoding", default="", help="such as utf-8, cp1252 or shift_jis")


def read_path(path: str, options: dict[str, Any]) -> Reading:
    """Read a file, or standard input for "-", but never more than just past the size limit."""
    try:
        if path == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    overrides = Overrides(options["header"], options["separator"], options["encoding"])
    return read_file(data, path, overrides)
