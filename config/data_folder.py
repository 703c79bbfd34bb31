"""The folder that holds the secret key, the SQLite database and the collected static files."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks


def create(folder: Path) -> Path:
    """Make the folder, private to its owner, and prove that it can be written to."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise _unusable(folder, error) from None
    return folder


def secret_key(folder: Path) -> str:
    """Return the folder's key, making it on first use."""
    try:
        descriptor = os.open(folder / "secret_key", os.O_RDWR | os.O_CREAT, 0o600)
        with os.fdopen(descriptor, "r+", encoding="utf-8", errors="replace") as file:
            # Processes that start together must all end up with the same key.
            locks.lock(file, locks.LOCK_EX)
            key = file.read().strip()
            if not key:
                key = secrets.token_urlsafe(50)
                file.write(key)
                file.flush()
                os.fsync(descriptor)
                flush(folder, folder.parent)
    except OSError as error:
        raise _unusable(folder, error) from None
    return key


def flush(*paths: Path) -> None:
    """Wait until files, or the names in folders, are on the disk and would survive a power cut."""
    for path in paths:
        # Windows cannot open a folder, and its file system keeps a journal of names anyway.
        with suppress(PermissionError):
            descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


@contextmanager
def locked(folder: Path, name: str = "setup.lock") -> Iterator[None]:
    """Wait until no other process holds the folder's lock of this name. A crash releases it."""
    with (folder / name).open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot write to the data folder {folder} ({error.strerror}). "
        "Choose another with IMPOSTER_DATA_DIR."
    )
