"""The real site: `manage.py serve` in a process of its own."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import psycopg

from harness.programs import Server

ROOT = Path(__file__).resolve().parents[1]
MANAGE = (sys.executable, str(ROOT / "manage.py"))


class Site(Server):
    """`env` holds its settings and `arguments` go to `serve`. Both can change before a restart."""

    def __init__(self, data_dir, *arguments, program=MANAGE, **env):
        super().__init__(data_dir)
        self.program = program
        self.arguments = list(arguments)
        self.env = {
            "IMPOSTER_DATA_DIR": str(data_dir),
            "IMPOSTER_LOG_LEVEL": "info",
            # Every test comes from one address, far faster than people would.
            "IMPOSTER_RATE_LIMITS": "off",
            "DATABASE_URL": "",
            **env,
        }

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def command(self):
        return [*self.program, "serve", "--port", str(self.port), *self.arguments]

    def process_options(self):
        return {"env": os.environ | self.env}

    def manage(self, *arguments, check=True, timeout=120):
        """Run a management command with this site's settings, and return the finished process."""
        result = subprocess.run(
            [*self.program, *map(str, arguments)],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=timeout,
            check=False,
            **self.process_options(),
        )
        assert not (check and result.returncode), result.stderr
        return result

    def sql(self, statement):
        """Run one statement on this site's database, far sooner than `shell` could."""
        if url := self.env["DATABASE_URL"]:
            database = psycopg.connect(url, autocommit=True)
        else:
            database = sqlite3.connect(self.folder / "imposter.sqlite3", 20, isolation_level=None)
        with closing(database):
            cursor = database.execute(statement)
            return cursor.fetchall() if cursor.description else []

    @contextmanager
    def unable_to_write(self):
        """As on a full disk, the kernel refuses to let SQLite's write-ahead log grow."""
        process = psutil.Process(self.process.pid)
        before = process.rlimit(psutil.RLIMIT_FSIZE)
        # The limit is on every file, so this one must first be longer than the site's own log.
        self.sql("CREATE TABLE ballast AS SELECT randomblob(500000)")
        process.rlimit(psutil.RLIMIT_FSIZE, (400_000, before[1]))
        try:
            yield
        finally:
            process.rlimit(psutil.RLIMIT_FSIZE, before)

    def shell(self, code, timeout=120):
        """Run Python with this site's models imported, and return what it prints."""
        return self.manage(
            "shell", "--verbosity=0", "--command", code, timeout=timeout
        ).stdout.strip()
