"""What an import would add, change and retire. Nothing is written here."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from wordpacks.files.changes import Change, compare, realign, with_absent_details
from wordpacks.files.destinations import Destination, Destinations, NoDestination
from wordpacks.files.ids import find_pairs, is_id
from wordpacks.files.kinds import settle_kinds
from wordpacks.files.later_edits import LaterEdits
from wordpacks.files.matching import Row, match
from wordpacks.files.reading import Reading
from wordpacks.language.text import excerpt, fold, tidy
from wordpacks.models import Pack, Pair
from wordpacks.quality.checks import EntryIndex, check_entry
from wordpacks.quality.entries import Entry, PackDetails, Problem, name_place
from wordpacks.quality.findings import Finding
from wordpacks.quality.pairs import details_of, entry_of, outlines_of


@dataclass
class Plan:
    packs: list[Destination] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    unchanged: list[Change] = field(default_factory=list)
    # The pairs that the list lacks, if they are to be retired.
    retirements: list[Change] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    # Repeats, within the list or of pairs that the pack already holds.
    skipped: list[Problem] = field(default_factory=list)

    @property
    def new_count(self) -> int:
        return sum(len(pack.entries) for pack in self.packs)

    @property
    def thinned_packs(self) -> set[int]:
        """The packs that lose a pair from play."""
        changes = (*self.changes, *self.retirements)
        return {c.pair.pack_id for c in changes if c.values.get("is_retired") or "pack" in c.values}


def plan_import(
    reading: Reading,
    *,
    pack: Pack | str | None = None,
    language: str = "",
    fallback: str = "",
    update: bool = False,
    retire_absent: bool = False,
    importer_id: int | None = None,
) -> Plan:
    """What an import would do.

    `pack` overrides the packs that the list names. `language` and the pack name `fallback`
    serve the entries that name none. With `update`, rows correct the pairs that they stand for.
    """
    plan = Plan(errors=_reading_errors(reading), skipped=list(reading.repeats))
    entries = [*reading.entries, *(e for e in reading.wordless if e.pair_id or not pack)]
    named = find_pairs(entry.pair_id for entry in entries) if update else {}
    destinations = Destinations()
    destinations.recall({pair.pack_id for pair in named.values()})
    rows: list[Row] = []
    try:
        rows.extend(_rows(entries, named, destinations, pack, language, fallback))
    except NoDestination as refusal:
        plan.errors.append(entries[len(rows)].problem(str(refusal)))
    plan.errors += settle_kinds(rows)
    if update:
        absent = match(rows)
        plan.notes += _unused_cells(rows, named)
        for pair in absent if retire_absent else ():
            if not pair.is_retired:
                plan.retirements.append(Change(pair, {"is_retired": True}))
    _plan_changes(rows, plan, importer_id, respell=reading.has_header)
    _plan_rows(rows, plan)
    plan.packs = destinations.used
    plan.errors += (problem for destination in plan.packs for problem in _check_pack(destination))
    plan.errors.sort(key=lambda problem: problem.line)
    plan.skipped.sort(key=lambda problem: problem.line)
    return plan


def _reading_errors(reading: Reading) -> list[Problem]:
    if reading.errors and any(is_id(text) and name != "id" for name, text in reading.columns):
        message = _("This is an export without its first row. Put the columns' names back.")
        return [Problem(0, message)]
    return list(reading.errors)


def _rows(
    entries: list[Entry],
    named: dict[str, Pair],
    destinations: Destinations,
    pack: Pack | str | None,
    language: str,
    fallback: str,
) -> Iterator[Row]:
    """Each entry with its pack, and with the pair that its id names unless it is a copy."""
    homes = {pair.pack for pair in named.values()}
    # Rows that were added to the export of one pack belong to that pack, unless they say otherwise.
    home = homes.pop() if len(homes) == 1 else None
    for entry in entries:
        pair = named.get(entry.pair_id)
        own = pair.pack if pair else home
        spoken = own.language if own and not (pack and language) else language
        is_own = not entry.pack and entry.language in {"", spoken}
        addressed = _addressed(entry, pack or (own if is_own else None), spoken, fallback)
        destination = destinations.find(addressed)
        if pair and destination.pack != pair.pack:
            is_move = not (pack or destination.is_new) and addressed.language == pair.pack.language
            pair = pair if is_move else None
        yield Row(addressed, destination, pair)


def _plan_changes(rows: list[Row], plan: Plan, importer_id: int | None, *, respell: bool) -> None:
    compared = [
        (row, compare(row.entry, row.pair, row.destination.pack, by_id=row.by_id, respell=respell))
        for row in rows
        if row.pair
    ]
    edits = LaterEdits([row for row, change in compared if change.values], importer_id)
    for row, proposed in compared:
        change, warnings = proposed, list[Problem]()
        if proposed.values:
            change, warnings = _settle(row, proposed.pair, edits, respell=respell)
        plan.warnings += warnings
        (plan.changes if change.values else plan.unchanged).append(change)


def _settle(
    row: Row, pair: Pair, edits: LaterEdits, *, respell: bool
) -> tuple[Change, list[Problem]]:
    """The row's change, once each word has its own details and later edits are spared."""
    exported = edits.as_exported(pair)
    cells = realign(row.entry, exported, by_id=row.by_id)
    proposed = compare(cells.entry, pair, row.destination.pack, by_id=row.by_id, respell=respell)
    change, warnings = edits.spare(proposed)
    if change.values.keys().isdisjoint(("word_a", "word_b")):
        return change, warnings
    change, notes = with_absent_details(change, row.entry.stated)
    return change, [*warnings, *map(row.entry.problem, (*cells.notes, *notes))]


def _plan_rows(rows: list[Row], plan: Plan) -> None:
    altered = [entry_of(change.pair) for change in (*plan.changes, *plan.retirements)]
    left = {(entry.pack_key, entry.key) for entry in altered}
    languages = {row.entry.language for row in rows}
    stored = outlines_of(Pair.objects.filter(pack__language__in=languages))
    seen = EntryIndex(entry for entry in stored if (entry.pack_key, entry.key) not in left)
    for change in plan.retirements:
        seen.add(change.outcome)
    for change in plan.changes:
        entry = change.outcome
        repeat = seen.find_repeat(entry)
        _file([repeat] if repeat else [*check_entry(entry), *seen.find_overlaps(entry)], plan)
        seen.add(entry)
    for row in rows:
        if row.rival:
            message = _("This row has the same id as %(place)s. Empty the id of a new pair.")
            place = name_place(row.rival.line, row.rival.place)
            plan.errors.append(row.entry.problem(message % {"place": place}))
        elif not row.pair and (row.entry.words or row.entry.pair_id):
            _plan_addition(_as_copied(row, plan), row.destination, seen, plan)


def _as_copied(row: Row, plan: Plan) -> Entry:
    """A row that was copied and given new words may still hold what belongs to the old ones."""
    if not row.model:
        return row.entry
    copy = realign(row.entry, entry_of(row.model), by_id=True)
    plan.warnings += map(row.entry.problem, (*copy.notes, *copy.doubts))
    return copy.entry


def _file(findings: list[Finding], plan: Plan) -> None:
    for finding in findings:
        (plan.errors if finding.is_error else plan.warnings).append(finding.problem)


def _unused_cells(rows: list[Row], named: dict[str, Pair]) -> Iterator[Problem]:
    if row := next((r for r in rows if r.entry.pair_id and r.entry.pair_id not in named), None):
        message = _("No pair here has the id “%(id)s”. Such rows are matched by their words.")
        yield row.entry.problem(message % {"id": excerpt(row.entry.pair_id)})
    for row in rows:
        pack, details = row.destination.pack, vars(row.entry.details)
        stated = (name for name, value in details.items() if value not in ("", None))
        if any(name != "slug" and details[name] != getattr(pack, name) for name in stated):
            message = _("The details of “%(pack)s” differ here. Change them on its own page.")
            yield row.entry.problem(message % {"pack": pack.name})
            return


def _addressed(entry: Entry, pack: Pack | str | None, language: str, fallback: str) -> Entry:
    if isinstance(pack, Pack):
        return replace(
            entry, pack=pack.name, language=pack.language, details=PackDetails(pack.slug)
        )
    language = entry.language or language or settings.LANGUAGE_CODE
    if pack and fold(pack) != fold(entry.pack):
        return replace(entry, pack=tidy(pack), language=language, details=PackDetails())
    return replace(entry, pack=entry.pack or tidy(fallback), language=language)


def _plan_addition(entry: Entry, destination: Destination, seen: EntryIndex, plan: Plan) -> None:
    pack = destination.pack
    entry = replace(entry, pack=pack.name, kind=pack.kind, details=details_of(pack))
    if repeat := seen.find_repeat(entry):
        plan.skipped.append(repeat.problem)
        return
    _file([*check_entry(entry), *seen.find_overlaps(entry)], plan)
    seen.add(entry)
    destination.entries.append(entry)


def _check_pack(destination: Destination) -> Iterator[Problem]:
    try:
        if destination.is_new:
            destination.pack.clean_fields()
    except ValidationError as error:
        for name, reasons in error.message_dict.items():
            message = _("The pack “%(pack)s” cannot be made. Its %(field)s: %(reason)s")
            label = getattr(Pack, name).field.verbose_name
            details = {"pack": excerpt(destination.pack.name), "field": label, "reason": reasons[0]}
            yield Problem(
                destination.entries[0].line if destination.entries else 0, message % details
            )
