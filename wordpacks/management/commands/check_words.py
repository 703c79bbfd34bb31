"""`imposter check_words`: run the quality checks."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.template.defaultfilters import pluralize

from wordpacks.builtin.reading import BUILTIN_DIR, INDEX, read_folder
from wordpacks.management.files import add_override_arguments, read_path, ways_to_answer
from wordpacks.models import Pair
from wordpacks.quality.checks import check_entries
from wordpacks.quality.entries import Entry, name_place
from wordpacks.quality.pairs import entries_of
from wordpacks.quality.questions import kind_of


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
        if options["files"] or options["builtin"]:
            entries = [e for path in options["files"] for e in self._read(path, options, findings)]
            entries += self._read_builtin(language, findings) if options["builtin"] else ()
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

    def _read_builtin(self, language: str, findings: list[str]) -> Iterator[Entry]:
        """As the loader reads them, so that nothing passes here and is then left out."""
        indexes = sorted(BUILTIN_DIR.glob(f"{language or '*'}/{INDEX}"))
        if not indexes:
            raise CommandError(f"There are no built-in packs in “{language}”.")
        for index in indexes:
            folder = read_folder(index.parent)
            findings += folder.problems
            for pack, entries in folder.packs:
                name = f"{pack.language}/{pack.slug}.csv"
                yield from (replace(e, place=f"{name}, {name_place(e.line)}") for e in entries)

    def _read(self, name: str, options: dict[str, Any], findings: list[str]) -> Iterator[Entry]:
        reading = read_path(name, options)
        for problem in (*reading.errors, *reading.repeats):
            place = f", {name_place(problem.line, problem.place)}" if problem.line else ""
            findings.append(f"{name}{place}: {problem.message}")
        if answers := ways_to_answer(reading):
            findings[-1] = "\n".join([findings[-1], *answers])
        packs = defaultdict(list)
        for entry in reading.entries:
            packs[entry.pack_key].append(entry)
        kinds = {pack: kind_of(entries) for pack, entries in packs.items()}
        for entry in reading.entries:
            yield replace(
                entry,
                pack=entry.pack or name,
                kind=entry.kind or kinds[entry.pack_key],
                language=entry.language or options["language"],
                place=f"{name}, {name_place(entry.line, entry.place)}",
            )
