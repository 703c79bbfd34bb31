"""Play real rounds over real sockets against servers started on loopback, and report the cost."""

import argparse
import asyncio
import gc
import os
import resource
import signal
import sys
from dataclasses import asdict

import pytest

from benchmarks import churn, report, runs
from benchmarks.deployment import on_postgresql, on_sqlite
from benchmarks.runs import Figures

OPEN_FILES = 10_000
CHURN_ROOMS = 10_000
# Several times what a run needs, so that only one that is stuck is cut short.
MOST_MINUTES = {"quick": 6, "full": 20, "churn": 40}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.set_defaults(run="full")
    for run, meaning in {
        "quick": "only SQLite and the figures that have targets",
        "churn": f"only memory, while {CHURN_ROOMS:,} rooms come and go",
    }.items():
        parser.add_argument(f"--{run}", dest="run", action="store_const", const=run, help=meaning)
    parser.add_argument("--json", action="store_true", help="end with the figures as one line")
    arguments = parser.parse_args()

    _allow_open_files()
    # So that the servers are stopped, as they are on Ctrl+C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # The load's own collections would show up as the server's latency.
    gc.set_threshold(200_000, 50, 100)
    minutes, load_before = MOST_MINUTES[arguments.run], os.getloadavg()[0]
    try:
        figures = asyncio.run(asyncio.wait_for(_measure(arguments.run), minutes * 60))
    except TimeoutError:
        sys.exit(f"The run was stuck, or took more than {minutes} minutes.")
    figures |= _show({"load_average": {"before": load_before, "after": os.getloadavg()[0]}})
    if arguments.json:
        print(report.as_json(figures))


async def _measure(run: str) -> Figures:
    with on_sqlite() as site:
        if run == "churn":
            figures = asdict(await churn.come_and_go(site, CHURN_ROOMS))
        else:
            figures = await runs.sqlite_figures(site, runs.QUICK if run == "quick" else runs.FULL)
        figures = _show(figures | {"errors_logged": site.errors_logged()})
    for processes in (1, 2) if run == "full" else ():
        figures |= _show({f"postgresql_{processes}": await _measure_postgresql(processes)})
    return figures


async def _measure_postgresql(processes: int) -> Figures:
    try:
        with on_postgresql(processes) as site:
            figures = await runs.postgresql_figures(site, runs.FULL)
            return figures | {"errors_logged": site.errors_logged()}
    except pytest.skip.Exception as missing:
        return {"left_out": str(missing)}


def _show(figures: Figures) -> Figures:
    print(report.as_text(figures), flush=True)
    return figures


def _allow_open_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))
    except ValueError:
        sys.exit(f"The load needs {OPEN_FILES:,} open files, and `ulimit -Hn` allows {hard:,}.")


if __name__ == "__main__":
    main()
