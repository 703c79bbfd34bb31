"""Log lines: one for each event, and none that can hold a word, a PIN or a token."""

import logging
import sqlite3
import time
import traceback
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import Any

import redis

MAX_MESSAGE_LENGTH = 500
MAX_FRAMES = 12

logger = logging.getLogger("config.requests")


class LineFormatter(logging.Formatter):
    """Name an exception by its type and place, never by its text.

    The text of an exception is apt to quote the data that caused it: a row, a frame, a game.
    Only a failure of the network, of the disk or to sign in to Redis is given in its own words.
    """

    def format(self, record: logging.LogRecord) -> str:
        moment = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        line = f"{moment} {record.levelname} {record.name} {_message(record)}"
        if record.exc_info and record.exc_info[1]:
            line += f" | {_describe(record.exc_info[1])}"
        return line


def log_request(protocol: str, action: str, details: Mapping[str, Any]) -> None:
    """Daphne's access log, without the query string or the visitor's address."""
    path = details["path"].partition("?")[0]
    # The proxy asks every second.
    if path == "/livez":
        return
    if protocol == "http":
        milliseconds = details["time_taken"] * 1000
        logger.info("%s %s %s %.0fms", details["method"], path, details["status"], milliseconds)
    elif action != "connecting":
        logger.info("SOCKET %s %s", path, action)


def _message(record: logging.LogRecord) -> str:
    if isinstance(record.args, tuple) and record.args:
        message = str(record.msg) % tuple(map(_without_text, record.args))
    else:
        message = record.getMessage()
    # asyncio and Daphne put tracebacks and the values of tasks on the lines after the first.
    return _one_line(message)


def _one_line(message: str) -> str:
    first_line = message.partition("\n")[0][:MAX_MESSAGE_LENGTH]
    return "".join(character if character.isprintable() else "?" for character in first_line)


def _without_text(argument: object) -> object:
    return type(argument).__name__ if isinstance(argument, BaseException) else argument


def _describe(error: BaseException) -> str:
    """For example `KeyError at storage/deck.py:12 < views/table.py:40`, innermost first."""
    frames = traceback.extract_tb(error.__traceback__, limit=-MAX_FRAMES)
    places = " < ".join(
        f"{'/'.join(PurePath(frame.filename).parts[-2:])}:{frame.lineno}"
        for frame in reversed(frames)
    )
    cause = f" from {type(error.__cause__).__name__}" if error.__cause__ else ""
    reason = next(filter(None, map(_safe_reason, _chain(error))), "")
    because = f" ({_one_line(reason)})" if reason else ""
    return f"{type(error).__name__}{cause}{because} at {places or 'an unknown place'}"


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(MAX_FRAMES):
        if error is None:
            return
        yield error
        if isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        else:
            error = error.__cause__ or error.__context__


def _safe_reason(error: BaseException) -> str | None:
    if isinstance(error, redis.ConnectionError | redis.TimeoutError):
        return str(error)
    if isinstance(error, OSError):
        return error.strerror
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorname", None)
    return None
