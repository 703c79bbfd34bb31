"""`imposter import_words`: add the words of a word file."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.template.defaultfilters import pluralize

from wordpacks.files.importing import ImportRefused, Plan, commit_import, plan_import
from wordpacks.management.files import add_override_arguments, read_path


class Command(BaseCommand):
    help = "Add the words of a CSV, TSV, XLSX, JSON or text file. New packs arrive as drafts."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="the file, or - for standard input")
        parser.add_argument("--pack", help="put every word in this pack, whatever the file says")
        parser.add_argument(
            "--language",
            default="",
            choices=[code for code, _name in settings.LANGUAGES],
            help="for rows that name none (default: en)",
        )
        parser.add_argument("--dry-run", action="store_true", help="list the words; write nothing")
        add_override_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        path = options["file"]
        reading = read_path(path, options)
        fallback = "" if path == "-" else Path(path).stem
        plan = plan_import(
            reading, pack=options["pack"], language=options["language"], fallback=fallback
        )
        for note in reading.notes:
            self.stdout.write(f"Note: {note}")
        if plan.errors:
            lines = "\n".join(map(str, plan.errors))
            raise CommandError(
                f"Nothing was imported.\n{lines}\n"
                "If the file was misread, see --header, --no-header, --columns, --groups, "
                "--separator and --encoding."
            )
        if not options["dry_run"]:
            try:
                commit_import(plan)
            except ImportRefused as refusal:
                raise CommandError(refusal) from refusal
        self._report(plan, is_dry_run=options["dry_run"], verbosity=options["verbosity"])

    def _report(self, plan: Plan, *, is_dry_run: bool, verbosity: int) -> None:
        for problem in plan.skipped:
            self.stdout.write(f"Skipped: {problem}")
        for problem in plan.warnings:
            self.stdout.write(self.style.WARNING(f"Warning: {problem}"))
        for destination in plan.packs:
            pack, state = destination.pack, ", new draft" if destination.is_new else ""
            pairs = sum(bool(entry.word_b) for entry in destination.entries)
            singles = len(destination.entries) - pairs
            counts = f"{pairs} pair{pluralize(pairs)}, {singles} single word{pluralize(singles)}"
            self.stdout.write(f"{pack.name} ({pack.language}{state}): {counts}")
            if is_dry_run or verbosity > 1:
                for entry in destination.entries:
                    self.stdout.write(f"  {entry}" + (f" ({entry.hint})" if entry.hint else ""))
        count = f"{plan.new_count} {pluralize(plan.new_count, 'entry,entries')}"
        if is_dry_run:
            summary = f"Would add {count} and skip {len(plan.skipped)}. Nothing was written."
        else:
            summary = f"Added {count} and skipped {len(plan.skipped)}."
        self.stdout.write(self.style.SUCCESS(summary))
