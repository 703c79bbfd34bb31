"""Whether memory comes back after many rooms have come and gone."""

import asyncio
import random
import secrets
from dataclasses import dataclass
from functools import partial
from ipaddress import IPv4Network
from itertools import cycle, islice

from benchmarks.deployment import Deployment
from benchmarks.load import in_batches
from benchmarks.phone import Phone
from benchmarks.visitor import UnexpectedAnswer, Visitor
from game.engine.constants import MIN_PLAYERS

# Most rooms get no further than their lobby, which keeps the run to minutes.
SIZES = (1, 2, 1, 2, 3)
ROOMS_AT_ONCE = 8
SAMPLES = 10
# Daphne forgets a closed connection within a second, and the hub within four.
FORGOTTEN_AFTER_SECONDS = 5
SECONDS_FOR_ROOM = 60
# Only ever written in a header, as a proxy would, so that each room has an address of its own.
VISITORS = IPv4Network("198.18.0.0/15")


@dataclass(frozen=True)
class Churn:
    rooms: int
    cold_mb: float
    # After each tenth of the rooms.
    resident_mb: list[float]


async def come_and_go(deployment: Deployment, rooms: int) -> Churn:
    cold, samples = deployment.resident_kb() / 1024, []
    visits = (partial(_one_room, deployment.ports[0], size) for size in cycle(SIZES))
    for _ in range(SAMPLES):
        await in_batches(islice(visits, rooms // SAMPLES), ROOMS_AT_ONCE)
        await asyncio.sleep(FORGOTTEN_AFTER_SECONDS)
        samples.append(deployment.resident_kb() / 1024)
    return Churn(rooms, cold, samples)


async def _one_room(port: int, players: int) -> None:
    """Create a room, join it, tap once and leave. The host says goodbye and the others vanish."""
    visitors = [Visitor(port) for _ in range(players)]
    address = str(VISITORS[random.randrange(VISITORS.num_addresses)])
    path, phones = "/r/new/", []
    async with asyncio.timeout(SECONDS_FOR_ROOM):
        for visitor in visitors:
            visitor.headers["X-Forwarded-For"] = address
            name = f"P{secrets.token_hex(4)}"
            path = (await visitor.request(path, {"name": name}, expect=302)).location
            phones.append(Phone(visitor, path.split("/")[2]))
            await phones[-1].connect()
        host = phones[0]
        command = "start_round" if players >= MIN_PLAYERS else "set_chat"
        await host.send({"command": command, "step": host.step, "on": "true"})
        await host.wait(lambda phone: phone.reply)
        if host.reply and host.reply["error"]:
            raise UnexpectedAnswer(f"{command} was answered with {host.reply}.")
        await host.close()
    for phone in phones:
        phone.drop()
