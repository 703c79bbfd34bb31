"""Associations: what else a word brings to mind, beyond the clues on its list.

A computer player understands them, and never says them. They are model-written, in a file for each
language. A language that an operator adds may have none.
"""

import csv
from pathlib import Path

from wordpacks.language.text import fold

_FILES = {path.stem: path for path in Path(__file__).parent.glob("*.csv")}


def read_associations(language: str) -> dict[str, list[str]]:
    """By folded word."""
    if language not in _FILES:
        return {}
    rows = csv.DictReader(_FILES[language].read_text(encoding="utf-8").splitlines())
    return {fold(row["word"]): row["associations"].split("|") for row in rows}
