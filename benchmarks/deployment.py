"""The servers under test, on loopback and in temporary folders, and what they use."""

import json
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.phone import Phone
from benchmarks.tables import RoomTable
from benchmarks.visitor import HOST
from harness.postgresql import PostgreSQL
from harness.programs import Server
from harness.redis import Redis
from harness.site import ROOT, Site

# As in production, whatever the caller's environment says: limits on, and a line for each request.
SETTINGS = {
    "IMPOSTER_DEBUG": "off",
    "IMPOSTER_LOG_LEVEL": "info",
    "IMPOSTER_PUBLIC_URL": "",
    "IMPOSTER_RATE_LIMITS": "on",
    "IMPOSTER_TRUSTED_PROXIES": HOST,
    "PYTHONPATH": str(ROOT),
    "REDIS_URL": "",
}


@dataclass(frozen=True)
class Deployment:
    sites: Sequence[Site]
    stores: Sequence[Server] = ()

    @property
    def ports(self) -> list[int]:
        return [site.port for site in self.sites]

    def seat(
        self, *shapes: tuple[int, int], kind: type[Phone] = Phone, clues: str = "spoken"
    ) -> list[list[RoomTable]]:
        """For each count of rooms and of players, tables that have yet to connect."""
        lines = self.sites[0].shell(
            f"from benchmarks.seeding import seed; seed({shapes}, {clues!r})"
        )
        return [
            [RoomTable(seating, self.ports, kind) for seating in json.loads(line)]
            for line in lines.splitlines()
        ]

    def signal(self, number: int) -> None:
        for site in self.sites:
            _process(site).send_signal(number)

    def kill(self) -> None:
        for site in self.sites:
            site.kill()

    def start(self) -> None:
        for site in self.sites:
            site.start()

    def cpu_seconds(self) -> float:
        return sum(map(_cpu_seconds, self.sites))

    def stores_cpu_seconds(self) -> float:
        return sum(map(_cpu_seconds, self.stores))

    def resident_kb(self) -> float:
        return sum(_process(site).memory_info().rss for site in self.sites) / 1024

    def errors_logged(self) -> int:
        return sum(int(site.log.count(" ERROR ")) for site in self.sites)

    def phones_behind(self, tables: Sequence[RoomTable]) -> int:
        """How many phones show a revision other than the one that is committed."""
        stored = dict(self.sites[0].sql("SELECT code, revision FROM rooms_room"))
        return sum(one.revision != stored[table.code] for table in tables for one in table.phones)


class DurablePostgreSQL(PostgreSQL):
    def command(self) -> list[str]:
        """The tests' cluster never waits for the disk. A real one does."""
        return [argument for argument in super().command() if argument != "-F"]  # type: ignore[no-untyped-call]


@contextmanager
def on_sqlite() -> Iterator[Deployment]:
    with _folder() as folder, Site(folder, **SETTINGS) as site:
        yield Deployment([site])


@contextmanager
def on_postgresql(processes: int) -> Iterator[Deployment]:
    with ExitStack() as servers:
        folder = servers.enter_context(_folder())
        postgresql = servers.enter_context(DurablePostgreSQL())  # type: ignore[no-untyped-call]
        redis = servers.enter_context(Redis(folder))
        env = SETTINGS | {"DATABASE_URL": postgresql.create_database(), "REDIS_URL": redis.url}
        sites = [servers.enter_context(Site(folder, **env)) for _ in range(processes)]
        yield Deployment(sites, [postgresql, redis])


@contextmanager
def floor() -> Iterator[Deployment]:
    program = (sys.executable, "-m", "benchmarks.floor")
    with _folder() as folder, Site(folder, program=program, **SETTINGS) as site:
        yield Deployment([site])


@contextmanager
def _folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="imposter-bench-") as folder:
        yield Path(folder)


def _process(server: Server) -> psutil.Process:
    assert server.process
    return psutil.Process(server.process.pid)


def _cpu_seconds(server: Server) -> float:
    """User and system time of every thread, and of PostgreSQL's children, living or dead."""
    process = _process(server)
    seconds: float = sum(process.cpu_times()[:4])
    for child in process.children():
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:2])
    return seconds
