"""What drawn clues cost: rooms that draw the longest strokes, beside rooms that speak."""

from dataclasses import asdict

from benchmarks import load
from benchmarks.deployment import Deployment
from benchmarks.runs import Figures, Plan


async def figures(site: Deployment, plan: Plan, players: int = 15) -> Figures:
    """A ballot is measured too, since each of its updates carries both laps of the picture."""
    shape = (plan.few_rooms, players)
    rooms = {clues: site.seat(shape, clues=clues)[0] for clues in ("spoken", "drawn")}
    everyone = [*rooms["spoken"], *rooms["drawn"]]
    await load.connect(everyone)
    cost = {
        f"{clues}_{phase}": await load.through(site, tables, phase)
        for phase in ("clues", "voting")
        for clues, tables in rooms.items()
    }
    await load.disconnect(everyone)
    return {
        "stroke_vs_ordinary": cost["drawn_clues"].cpu_ms / cost["spoken_clues"].cpu_ms,
        "drawn_ballot_vs_ordinary": cost["drawn_voting"].cpu_ms / cost["spoken_voting"].cpu_ms,
        "strokes": {name: asdict(one) for name, one in cost.items()},
    }
