"""Time and memory of an import at 2,000 and 20,000 rows, and how fast limits are enforced.

Run it from the project's root: python -m benchmarks.importing
It works on a temporary SQLite database, and fails if growth is clearly worse than linear.
"""

# The project's modules are imported late, once Django has been set up.
# ruff: noqa: PLC0415

import os
import sys
import tempfile
import time
import tracemalloc
import zipfile
from collections.abc import Callable
from functools import partial
from io import BytesIO

import django

SIZES = (2_000, 20_000)
REPEATS = 2
# Ten times the rows should cost ten times as much. The rest is room for a noisy machine.
MAX_RATIO = 15


def make_file(rows: int, extension: str) -> bytes:
    from wordpacks.files.exporting import FORMATS
    from wordpacks.quality.entries import Entry, PackDetails

    pack = PackDetails("big", family_safe=True, position=1)
    entries = [
        Entry(f"Crêpe {n}", f"Waffle {n}", "Sweet", pack="Big", language="en", details=pack)
        for n in range(rows)
    ]
    return FORMATS[extension].write(entries)


def import_file(data: bytes, rows: int) -> None:
    """Read, plan and write, then roll back for the next run."""
    from django.db import transaction

    from wordpacks.files.importing import commit_import
    from wordpacks.files.planning import plan_import
    from wordpacks.files.reading import read_file

    with transaction.atomic():
        assert commit_import(plan_import(read_file(data), fallback="Big")) == rows
        transaction.set_rollback(True)


def seconds(work: Callable[[], object]) -> float:
    """Processor time, which other programs on the machine disturb less than the clock."""
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def compare_sizes(extension: str) -> bool:
    runs = [partial(import_file, make_file(rows, extension), rows) for rows in SIZES]
    small, large = map(seconds, runs)
    light, heavy = map(megabytes, runs)
    print(
        f"{extension:5} {small:5.2f} s {large:5.2f} s  x{large / small:4.1f}   "
        f"{light:5.1f} MB {heavy:5.1f} MB  x{heavy / light:4.1f}",
        flush=True,
    )
    return max(large / small, heavy / light) <= MAX_RATIO


def time_refusals() -> None:
    from wordpacks.files.reading import MAX_BYTES, MAX_ROWS, read_file

    bomb = BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 100 * 2**20)
    for name, data in {
        "over 5 MB": b"a" * (MAX_BYTES + 1),
        "51,000 rows of CSV": make_file(MAX_ROWS + 1000, "csv"),
        "51,000 rows of XLSX": make_file(MAX_ROWS + 1000, "xlsx"),
        "100 MB unzipped": bomb.getvalue(),
    }.items():
        assert read_file(data).errors
        print(f"refusing {name}: {seconds(partial(read_file, data)) * 1000:.0f} ms")


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.pop("IMPOSTER_DEBUG", None)
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", IMPOSTER_DATA_DIR=folder)
        django.setup()
        from django.core.management import call_command

        call_command("migrate", verbosity=0)
        print(f"Time and peak memory at {SIZES[0]:,} and {SIZES[1]:,} rows")
        results = [compare_sizes(extension) for extension in ("csv", "xlsx", "json", "txt")]
        time_refusals()
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
