"""What the site says is saved has reached the disk, and not only the kernel's memory."""

import os

import pytest
from django.db import connection

from config import data_folder
from config.server import backups, static_files

FULL = 2


@pytest.fixture
def flushed(monkeypatch):
    """Tells whether a file or a folder was flushed while it held all that it holds now."""
    seen, fsync = set(), os.fsync

    def version(status):
        return status.st_ino, status.st_size, status.st_mtime_ns

    def record(descriptor):
        fsync(descriptor)
        seen.add(version(os.fstat(descriptor)))

    monkeypatch.setattr(os, "fsync", record)
    return lambda path: version(path.stat()) in seen


def test_a_commit_waits_for_the_disk(db):
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA synchronous" if is_sqlite else "SHOW synchronous_commit")
        assert cursor.fetchone() == (FULL if is_sqlite else "on",)


def test_a_new_secret_key_and_its_folder_are_flushed(tmp_path, flushed):
    folder = data_folder.create(tmp_path / "data")
    data_folder.secret_key(folder)
    assert all(map(flushed, [folder / "secret_key", folder, tmp_path]))


def test_a_backup_and_its_name_are_flushed(transactional_db, tmp_path, flushed):
    backups.back_up(tmp_path / "backup")
    assert all(map(flushed, [tmp_path / "backup", tmp_path]))


def test_the_file_that_replaces_a_damaged_database_is_flushed(tmp_path, flushed):
    database, backup = tmp_path / "imposter.sqlite3", tmp_path / "backup"
    database.write_text("damaged")
    backup.write_text("whole")
    backups._replace_damaged(database, backup)
    assert database.read_text() == "whole"
    assert all(map(flushed, [database, tmp_path]))


def test_static_files_are_flushed_before_they_are_marked_as_collected(
    tmp_path, settings, monkeypatch, flushed
):
    script = tmp_path / "js" / "play.js"

    def collect(*arguments, **options):
        script.parent.mkdir()
        script.write_text("play()")

    settings.STATIC_ROOT = tmp_path
    monkeypatch.setattr(static_files, "call_command", collect)
    static_files.collect()
    assert all(map(flushed, [script, script.parent]))
