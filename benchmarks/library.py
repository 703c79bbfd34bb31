"""What a large library costs, and what Needs attention costs after many plays.

On its own, from the project's root: python -m benchmarks.library [--postgresql]
"""

import json
import sys
from typing import Any

from benchmarks.deployment import Deployment, on_postgresql, on_sqlite


def library_figures(deployment: Deployment) -> dict[str, Any]:
    """`growth_words`, `attention_ms` and their parts. It fills the database, so call it last."""
    printed = deployment.sites[0].shell("from benchmarks.growing import measure; measure()")
    figures: dict[str, Any] = json.loads(printed)
    return figures


if __name__ == "__main__":
    with on_postgresql(1) if "--postgresql" in sys.argv else on_sqlite() as site:
        print(json.dumps(library_figures(site), indent=2))
