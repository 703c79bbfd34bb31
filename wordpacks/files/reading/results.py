"""What goes into a reading, and what comes out."""

from dataclasses import dataclass, field

from wordpacks.quality.checks import EntryIndex, find_errors
from wordpacks.quality.entries import Entry, Problem


@dataclass(frozen=True)
class Overrides:
    """Corrections for what the reader would otherwise work out for itself."""

    header: bool | None = None
    separator: str = ""
    encoding: str = ""


@dataclass(frozen=True)
class Reading:
    """`entries` holds the sound lines, without repeats, even when other lines have errors."""

    entries: tuple[Entry, ...] = ()
    errors: tuple[Problem, ...] = ()
    repeats: tuple[Problem, ...] = ()
    # Whatever was skipped or assumed.
    notes: tuple[Problem, ...] = ()
    # Wordless entries, each describing a pack that has no pairs yet.
    empty_packs: tuple[Entry, ...] = ()
    format: str = ""
    encoding: str = ""
    separator: str = ""
    has_header: bool = False


class Unreadable(Exception):
    """Ends the reading of a cell's row or, if nobody catches it sooner, of the whole list."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.problem = Problem(line, message)


@dataclass(slots=True)
class Row:
    """A line of text or of a sheet, cut into cells."""

    line: int
    cells: list[str]
    place: str = ""
    # The writer used quotes, so whatever is inside a cell belongs there.
    is_quoted: bool = False
    # The writer used a sign such as "vs", which stands between the words of a pair only.
    is_pair: bool = False
    # The writer put "hint:" before the third cell.
    names_hint: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_surely_words(self) -> bool:
        """Nobody writes a header, title or total this way."""
        return self.names_hint or (self.is_pair and self.is_quoted)

    def problem(self, message: str) -> Problem:
        return Problem(self.line, message, self.place)


@dataclass
class Harvest:
    """What a reading has gathered so far."""

    entries: list[Entry] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    empty_packs: list[Entry] = field(default_factory=list)
    format: str = ""
    encoding: str = ""
    separator: str = ""
    has_header: bool = False

    def add(self, entry: Entry) -> None:
        if entry.details.slug and not entry.words:
            self.empty_packs.append(entry)
        elif errors := find_errors(entry):
            self.errors += [error.problem for error in errors]
        else:
            self.entries.append(entry)

    def finish(self) -> Reading:
        seen, entries, repeats = EntryIndex(), [], []
        for entry in self.entries:
            if repeat := seen.find_repeat(entry):
                repeats.append(repeat.problem)
            else:
                seen.add(entry)
                entries.append(entry)
        return Reading(
            entries=tuple(entries),
            errors=_in_order(self.errors),
            repeats=tuple(repeats),
            notes=_in_order(self.notes),
            empty_packs=tuple(self.empty_packs),
            format=self.format,
            encoding=self.encoding,
            separator=self.separator,
            has_header=self.has_header,
        )


def _in_order(problems: list[Problem]) -> tuple[Problem, ...]:
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line))
