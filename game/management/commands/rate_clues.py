"""`imposter rate_clues`: how well a computer player thinks that clues fit its word."""

import csv
import io
import sys
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from game.computer.library import knowledge_of
from game.computer.listening import fit
from wordpacks.files.reading import MAX_BYTES
from wordpacks.text import MAX_QUESTION_LENGTH, tidy


class Command(BaseCommand):
    help = "Read UTF-8 CSV rows of word,clue and print word,clue,fit. A fit is from 0 to 1."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="default: standard input")
        parser.add_argument("--language", default=settings.LANGUAGE_CODE, metavar="CODE")

    def handle(self, *args: Any, **options: Any) -> None:
        knowledge = knowledge_of(options["language"])
        if not knowledge.words:
            raise CommandError(f"No published pack in “{options['language']}” has clue lists.")
        printed = csv.writer(self.stdout, lineterminator="\n")
        for word, clue in _rows(_read(options["file"])):
            rating = fit(tidy(clue), knowledge.about(tidy(word)), knowledge)
            printed.writerow([word, clue, f"{rating:.3f}"])


def _read(path: str) -> str:
    try:
        if path == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise CommandError(f"The input is larger than {MAX_BYTES:,} bytes. Split it.")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise CommandError(f"The input is not UTF-8, at byte {error.start + 1}.") from error


def _rows(text: str) -> list[list[str]]:
    """All are checked before any is printed."""
    reader, rows = csv.reader(io.StringIO(text, newline="")), []
    try:
        for row in filter(None, reader):
            if len(row) != len(("word", "clue")):
                raise csv.Error(f"a row is a word and a clue, but this has {len(row)} cells")
            if max(map(len, row)) > MAX_QUESTION_LENGTH:
                raise csv.Error(f"a cell is longer than {MAX_QUESTION_LENGTH} characters")
            rows.append(row)
    except csv.Error as error:
        raise CommandError(f"Line {reader.line_num}: {error}.") from error
    return rows
