"""`imposter export_words`: write packs to a word file."""

from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from wordpacks.files.exporting import FORMATS, export_packs
from wordpacks.models import Pack
from wordpacks.text import fold


class Command(BaseCommand):
    help = "Print every pack, drafts included, as UTF-8 CSV that import_words reads back."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--pack", help="only the pack with this name or address")
        parser.add_argument("--language", help="only packs in this language")
        parser.add_argument("--format", choices=FORMATS, help="default: --output's ending, or csv")
        parser.add_argument("--output", "-o", type=Path, help="write to this file")

    def handle(self, *args: Any, **options: Any) -> None:
        packs = Pack.objects.all()
        if options["language"]:
            packs = packs.filter(language=options["language"])
        if name := options["pack"]:
            found = [
                pack.pk for pack in packs if fold(name) == fold(pack.name) or name == pack.slug
            ]
            packs = packs.filter(pk__in=found)
        if (name or options["language"]) and not packs:
            raise CommandError(f"There is no such pack: {name or options['language']}.")

        output: Path | None = options["output"]
        ending = output.suffix.lower().lstrip(".") if output else ""
        extension = options["format"] or (ending if ending in FORMATS else "csv")
        if output:
            try:
                output.write_bytes(export_packs(packs, extension))
            except OSError as error:
                raise CommandError(f"Cannot write {output}: {error.strerror}.") from error
        elif extension == "xlsx":
            raise CommandError("A workbook cannot be printed. Name a file with --output.")
        else:
            # The byte order mark is for Excel. In a pipe it would spoil the first column's name.
            self._print(export_packs(packs, extension).decode("utf-8-sig"))

    def _print(self, text: str) -> None:
        """Print as UTF-8, whatever the terminal's encoding."""
        if buffer := getattr(self.stdout, "buffer", None):
            buffer.write(text.encode())
        else:
            self.stdout.write(text, ending="")
