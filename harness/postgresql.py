"""A throwaway PostgreSQL cluster."""

import os
import shutil
import signal
import subprocess
import tempfile
from uuid import uuid4

import psycopg

from harness.programs import Server, find_program


class PostgreSQL(Server):
    # A "fast" shutdown. On SIGTERM it would wait for every client to leave.
    stop_signal = signal.SIGINT

    def __init__(self, port=None):
        initdb = find_program("initdb", package="postgresql")
        # Not under pytest's tmp_path, which only the user running the tests may enter.
        super().__init__(tempfile.mkdtemp(prefix="imposter-postgresql-"), port)
        if user := self.process_options().get("user"):
            shutil.chown(self.folder, user)
        options = ["--username=imposter", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        subprocess.run(
            [initdb, *options, "--no-sync", "data"],
            cwd=self.folder,
            check=True,
            stdout=subprocess.DEVNULL,
            **self.process_options(),
        )

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)

    def url(self, database="postgres"):
        return f"postgres://imposter@127.0.0.1:{self.port}/{database}"

    def create_database(self, template="template1"):
        """Return the URL of a new database, which is empty unless it copies a template."""
        name = f"site_{uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def command(self):
        program = find_program("postgres", package="postgresql")
        return [program, "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]

    def process_options(self):
        # PostgreSQL refuses to run as root.
        return {"user": "nobody"} if os.geteuid() == 0 else {}

    def is_ready(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True
