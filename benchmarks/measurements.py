"""What can be measured, by name. Each starts servers of its own, so any can run alone."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import asdict, dataclass
from functools import partial

import pytest

from benchmarks import churn, runs
from benchmarks.deployment import Deployment, on_postgresql, on_sqlite
from benchmarks.library import library_figures
from benchmarks.runs import Figures, Plan

CHURN_ROOMS = 10_000


@dataclass(frozen=True)
class Named:
    meaning: str
    take: Callable[[Plan], Awaitable[Figures]]
    # Several times what it needs, so that only one that is stuck is cut short.
    most_minutes: int


async def _on(
    servers: Callable[[], AbstractContextManager[Deployment]],
    run: Callable[[Deployment, Plan], Awaitable[Figures]],
    plan: Plan,
) -> Figures:
    with servers() as site:
        return await run(site, plan) | {"errors_logged": site.errors_logged()}


async def _postgresql(plan: Plan) -> Figures:
    figures = {}
    for processes in (1, 2):
        try:
            one = await _on(partial(on_postgresql, processes), runs.postgresql_figures, plan)
        except pytest.skip.Exception as missing:
            one = {"left_out": str(missing)}
        figures[f"postgresql_{processes}"] = one
    return figures


async def _recovery(plan: Plan) -> Figures:
    with ExitStack() as servers:
        sites, figures = {"sqlite": servers.enter_context(on_sqlite())}, Figures()
        try:
            sites["postgresql"] = servers.enter_context(on_postgresql(1))
        except pytest.skip.Exception as missing:
            figures["recovery_left_out"] = str(missing)
        figures |= await runs.recovery_figures(sites, plan)
        return figures | {"errors_logged": sum(site.errors_logged() for site in sites.values())}


async def _library(site: Deployment, _: Plan) -> Figures:
    return await asyncio.to_thread(library_figures, site)


async def _daily(site: Deployment, _: Plan) -> Figures:
    """In the site's own shell, which has its packs."""
    printed = await asyncio.to_thread(
        site.sites[0].shell, "from benchmarks.daily import main; main()"
    )
    return {"daily_puzzles": json.loads(printed)}


async def _computers(site: Deployment, _: Plan) -> Figures:
    code = "from benchmarks.computers.figures import main; main()"
    figures: Figures = json.loads(await asyncio.to_thread(site.sites[0].shell, code, 25 * 60))
    return figures


async def _churn(site: Deployment, _: Plan) -> Figures:
    return asdict(await churn.come_and_go(site, CHURN_ROOMS))


MEASUREMENTS = {
    "taps": Named(
        "rooms and one phone beside the floor", partial(_on, on_sqlite, runs.sqlite_figures), 8
    ),
    "neighbours": Named(
        "taps beside a crawler or polling phones",
        partial(_on, on_sqlite, runs.neighbour_figures),
        5,
    ),
    "library": Named("the cost of 50,000 pairs", partial(_on, on_sqlite, _library), 5),
    "daily": Named("a year of daily puzzles in each language", partial(_on, on_sqlite, _daily), 5),
    "computers": Named(
        "computer players' listening, balance and cost", partial(_on, on_sqlite, _computers), 25
    ),
    "postgresql": Named("rooms on PostgreSQL and Redis", _postgresql, 10),
    "recovery": Named("phones coming back after outages", _recovery, 25),
    "churn": Named(
        f"memory while {CHURN_ROOMS:,} rooms come and go", partial(_on, on_sqlite, _churn), 40
    ),
}
QUICK = ("taps", "neighbours", "library")
FULL = (*QUICK, "daily", "computers", "postgresql", "recovery")
