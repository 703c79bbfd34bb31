"""Finds the headings among a list's words, and the lines that could be either."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from wordpacks.files.reading.columns import field_of
from wordpacks.files.reading.results import InputRow
from wordpacks.files.reading.titles import MAX_TITLES, as_title, settle
from wordpacks.quality.entries import Problem

_MARKED = regex.compile(r".*[:：]|\[[^\[\]]+\]|[-=*]{2,9} .+ [-=*]{2,9}")
# Alone above a list, the name of one of these columns could be its header.
_COLUMN_NAMES = {"category", "pack", "hint"}


def find_headings(rows: list[InputRow], headings: bool | None) -> Iterator[Problem]:
    """A line marked as a heading is one. About a line that only looks like one, ask."""
    yield from map(as_title, filter(_is_marked, rows))
    blocks = _blocks(rows)
    like = [row for row in rows if row.stands_out] + _at_the_top(rows)
    like += [row for row in rows[:1] if rows[1:] and field_of(row.filled[0]) in _COLUMN_NAMES]
    like += _above_blocks(blocks) if blocks[1:] else _within_block(rows)
    ambiguous = {row.line: row for row in like if _is_lone(row) and not _is_marked(row)}
    yield from settle(ambiguous.values(), headings)


def _blocks(rows: list[InputRow]) -> list[list[InputRow]]:
    """The runs of rows between empty lines."""
    blocks: list[list[InputRow]] = []
    for row in rows:
        if not blocks or row.line - blocks[-1][-1].line > 1 + row.follows_comment:
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _at_the_top(rows: list[InputRow]) -> list[InputRow]:
    """A few single words above a list that is otherwise pairs."""
    singles = [row for row in rows if not _is_pair(row)]
    is_few = 0 < len(singles) <= min(MAX_TITLES, len(rows) // 2)
    if not is_few or singles[-1] is not rows[len(singles) - 1]:
        return []
    return singles if len(rows) > 2 or rows[1].line - rows[0].line > 1 else []


def _above_blocks(blocks: list[list[InputRow]]) -> Iterator[InputRow]:
    are_sections = all(
        len(block) > 2 and not (_is_marked(block[0]) or block[0].follows_comment)
        for block in blocks
    )
    for (first, *rest), following in pairwise([*blocks, []]):
        if rest:
            is_set_off = are_sections or all(map(_is_pair, rest)) or _is_louder(first, rest[0])
        else:
            is_set_off = len(following) > 1
        if is_set_off:
            yield first


def _within_block(rows: list[InputRow]) -> list[InputRow]:
    """Without empty lines, only its capitals or the pairs below it set a heading off."""
    steps = [(row, below) for row, below in pairwise(rows) if not _is_pair(row)]
    louder = [row for row, below in steps if _is_louder(row, below)]
    if len(rows) < 3 or not steps:
        return []
    if louder and louder[0] is rows[0]:
        return louder
    heads_pairs = _is_pair(rows[-1]) and all(_is_pair(below) for _row, below in steps)
    if not heads_pairs or len(steps) * 2 > len(rows):
        return []
    return [row for row, _below in steps] if _is_lone(rows[0]) else louder


def _is_pair(row: InputRow) -> bool:
    return len(row.filled) > 1


def _is_lone(row: InputRow) -> bool:
    return not (_is_pair(row) or row.is_quoted or row.is_surely_words)


def _is_marked(row: InputRow) -> bool:
    return _is_lone(row) and bool(_MARKED.fullmatch(row.filled[0]))


def _is_louder(row: InputRow, below: InputRow) -> bool:
    return row.filled[0].isupper() and any(map(str.islower, "".join(below.filled)))
