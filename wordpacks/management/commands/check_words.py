"""`imposter check_words`: run the quality checks."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.template.defaultfilters import pluralize

from wordpacks.builtin.reading import BUILTIN_DIR
from wordpacks.management.files import add_override_arguments, read_path
from wordpacks.models import Pair
from wordpacks.quality.checks import check_entries
from wordpacks.quality.entries import Entry, name_place
from wordpacks.quality.pairs import entries_of


class Command(BaseCommand):
    help = "Run the quality checks on the stored packs, or on files. Any finding fails."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="*", help="check these files together instead")
        parser.add_argument(
            "--builtin", action="store_true", help="check the built-in packs' files"
        )
        parser.add_argument("--language", default="", help="only this language")
        add_override_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        language, findings = options["language"], list[str]()
        files = [(path, path, language) for path in options["files"]]
        if options["builtin"]:
            files += self._builtin_files(language)
        if files:
            entries = [entry for file in files for entry in self._read(*file, options, findings)]
        else:
            entries = entries_of(Pair.objects.all())
        entries = [entry for entry in entries if language in ("", entry.language)]
        for finding in check_entries(entries):
            entry = finding.entry
            place = entry.place or f"{entry.pack} ({entry.language}), {entry}"
            findings.append(f"{place}: {finding.message}")

        for line in findings:
            self.stdout.write(line)
        checked = f"{len(entries)} {pluralize(len(entries), 'entry,entries')}"
        if findings:
            raise CommandError(f"{len(findings)} finding{pluralize(len(findings))} in {checked}.")
        self.stdout.write(self.style.SUCCESS(f"No findings in {checked}."))

    def _builtin_files(self, language: str) -> Iterator[tuple[str, str, str]]:
        paths = sorted(BUILTIN_DIR.glob(f"{language or '*'}/*.csv"))
        if not paths:
            raise CommandError(f"There are no built-in packs in “{language}”.")
        for path in paths:
            yield str(path), path.relative_to(BUILTIN_DIR).as_posix(), path.parent.name

    def _read(
        self, path: str, name: str, language: str, options: dict[str, Any], findings: list[str]
    ) -> Iterator[Entry]:
        reading = read_path(path, options)
        for problem in (*reading.errors, *reading.repeats):
            place = f", {name_place(problem.line, problem.place)}" if problem.line else ""
            findings.append(f"{name}{place}: {problem.message}")
        for entry in reading.entries:
            yield replace(
                entry,
                pack=entry.pack or name,
                language=entry.language or language,
                place=f"{name}, {name_place(entry.line, entry.place)}",
            )
