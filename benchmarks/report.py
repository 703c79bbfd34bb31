"""Figures as text, and how they stand against the targets."""

import json
from collections.abc import Iterator
from typing import Any

from benchmarks.runs import Figures

TARGETS = {
    "cpu_vs_floor": 3.0,
    "tail_vs_median": 6,
    "phone_round_vs_floor": 100,
    "growth_rooms": 1.3,
    "growth_players": 3.75,
    "kb_per_socket": 40,
    "lost": 0,
    "crawler_slowdown": 2,
    "polling_slowdown": 2,
    "audience_slowdown": 1.5,
    "audience_lag_seconds": 2,
    "audience_lost": 0,
    "solo_slowdown": 3,
    "stroke_vs_ordinary": 2,
    "drawn_ballot_vs_ordinary": 2,
    "growth_words": 2,
    "attention_ms": 300,
    "computer_move_cpu_ms": 5,
    "computers_mb": 60,
    "recovery_seconds": 60,
}


def as_json(figures: Figures) -> str:
    return json.dumps(_rounded(figures))


def as_text(figures: Figures) -> str:
    return "\n".join(_lines(_rounded(figures)))


def _lines(figures: Figures, indent: str = "") -> Iterator[str]:
    for name, value in figures.items():
        if not isinstance(value, dict):
            yield f"{indent}{name}: {value}{_verdict(name, value)}"
        elif any(isinstance(inner, dict) for inner in value.values()):
            yield f"{indent}{name}:"
            yield from _lines(value, indent + "  ")
        else:
            yield f"{indent}{name}: " + ", ".join(f"{key} {one}" for key, one in value.items())


def _verdict(name: str, value: float) -> str:
    if name not in TARGETS:
        return ""
    return f" ({'meets' if value <= TARGETS[name] else 'MISSES'} the target of {TARGETS[name]})"


def _rounded(value: Any) -> Any:
    match value:
        case dict():
            return {name: _rounded(inner) for name, inner in value.items()}
        case list() | tuple():
            return list(map(_rounded, value))
        case float():
            return round(value, 2)
        case _:
            return value
