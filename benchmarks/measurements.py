"""What can be measured, by name. Each starts servers of its own, so any can run alone."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial

from benchmarks import audience, runs, solo, strokes
from benchmarks.deployment import Deployment, on_postgresql, on_sqlite
from benchmarks.runs import Figures, Plan
from harness.programs import MissingProgram

# Several times what any needs, so that only one that is stuck is cut short.
MOST_MINUTES = 25


@dataclass(frozen=True)
class Named:
    meaning: str
    take: Callable[[Plan], Awaitable[Figures]]


async def _on(
    servers: Callable[[], AbstractContextManager[Deployment]],
    run: Callable[[Deployment, Plan], Awaitable[Figures]],
    plan: Plan,
) -> Figures:
    try:
        with servers() as site:
            return await run(site, plan) | {"errors_logged": site.errors_logged()}
    except MissingProgram as missing:
        return {"left_out": str(missing)}


async def _postgresql(plan: Plan) -> Figures:
    return {
        f"postgresql_{count}": await _on(partial(on_postgresql, count), runs.cluster_figures, plan)
        for count in (1, 2)
    }


async def _recovery(plan: Plan) -> Figures:
    figures = {
        "sqlite": await _on(on_sqlite, runs.recovery_figures, plan),
        "postgresql": await _on(partial(on_postgresql, 1), runs.recovery_figures, plan),
    }
    seconds = max(one.get("longest_seconds", 0) for one in figures.values())
    errors = sum(one.pop("errors_logged", 0) for one in figures.values())
    return {"recovery_seconds": seconds, "recovery": figures, "errors_logged": errors}


async def _in_shell(module: str, _: Plan) -> Figures:
    """Run a module's `main` in a site's own shell, which has its packs, and read what it prints."""
    with on_sqlite() as deployment:
        code = f"from benchmarks.{module} import main; main()"
        printed = await asyncio.to_thread(deployment.sites[0].shell, code, MOST_MINUTES * 60)
    return dict(json.loads(printed))


MEASUREMENTS = {
    "taps": Named(
        "rooms and one phone beside the floor", partial(_on, on_sqlite, runs.sqlite_figures)
    ),
    "neighbours": Named(
        "taps beside a crawler or polling phones", partial(_on, on_sqlite, runs.neighbour_figures)
    ),
    "audience": Named(
        "taps beside 1,000 viewers, and their lag", partial(_on, on_sqlite, audience.figures)
    ),
    "solo": Named("taps beside 300 solo rooms", partial(_on, on_sqlite, solo.figures)),
    "strokes": Named("drawn clues beside spoken ones", partial(_on, on_sqlite, strokes.figures)),
    "library": Named("the cost of 50,000 pairs", partial(_in_shell, "library")),
    "daily": Named("a year of daily puzzles in each language", partial(_in_shell, "daily")),
    "computers": Named(
        "computer players' listening, balance and cost", partial(_in_shell, "computers.figures")
    ),
    "postgresql": Named("rooms on PostgreSQL and Redis", _postgresql),
    "recovery": Named("phones coming back after outages", _recovery),
}
QUICK = ("taps", "neighbours", "audience", "solo", "library")
