"""Room codes: short, easy to read aloud, and never rude."""

import re
import secrets
from urllib.parse import unquote

from wordpacks.text import normalize

# No vowels, so no words; no digits, and no letter that passes for a digit or for another letter.
ALPHABET = "CDFHJKMNPRTVWX"
LENGTH = 6
MAX_PASTED_LENGTH = 1000
# What these consonants can still be made to suggest.
_RUDE = (
    "CCK", "CNT", "DCK", "DMN", "FCK", "FDP", "FKK", "FKN", "FKR", "FVC", "FVK", "HDP", "KKK",
    "KNT", "MRD", "NTM", "PHK", "PRCK", "PRN", "PTN", "TWT", "VCK", "VNT", "WNK", "WTF",
    "XXX",
)  # fmt: skip


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not any(rude in code for rude in _RUDE):
            return code


def read_code(typed: str) -> str:
    """A typed code without its case, spaces and dashes."""
    return "".join(filter(str.isalnum, normalize("NFKC", typed))).upper()


def find_code(pasted: str) -> str:
    """The code in a room's link, in a sentence that holds a link or a code, or by itself."""
    pasted = unquote(pasted[:MAX_PASTED_LENGTH])
    linked = [read_code(part) for part in re.findall(r"/r/(\w+)", pasted, re.ASCII | re.IGNORECASE)]
    words = [read_code(word) for word in re.findall(r"\w+", pasted)]
    return next(filter(is_code, [*linked, *words]), linked[0] if linked else read_code(pasted))


def is_code(text: str) -> bool:
    return len(text) == LENGTH and set(text) <= set(ALPHABET)
