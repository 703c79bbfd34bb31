"""Frozen dataclasses to and from JSON and form fields. The only module that knows pydantic."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dump(value: object) -> str:
    kind: type = type(value)
    return _adapter(kind).dump_json(value).decode()


def load(kind: type[T], text: str) -> T | None:
    """None if the text is not JSON, or does not describe one of these."""
    hashable: type = kind
    try:
        value: T = _adapter(hashable).validate_json(text)
    except ValidationError:
        return None
    return value


def from_fields(kind: type[T], fields: Mapping[str, object]) -> T | None:
    """Build a dataclass from a form's fields; None if one is missing or of the wrong type."""
    hashable: type = kind
    try:
        value: T = _adapter(hashable).validate_python(fields)
    except ValidationError:
        return None
    return value
