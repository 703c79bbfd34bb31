"""Programs that may not be installed, and a base for running them as servers."""

import os
import shutil
import signal
import subprocess
from pathlib import Path
from unittest import SkipTest

from harness.ports import free_port, is_listening
from harness.waiting import wait_until


class MissingProgram(SkipTest):
    """A test that raises it is skipped."""


def find_program(*names, package):
    """Return the path of the first of `names` that is installed."""
    # Debian keeps PgBouncer and PostgreSQL's server off an ordinary user's PATH.
    postgresql = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    folders = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", *postgresql])
    for name in names:
        if path := shutil.which(name, path=folders):
            return path
    raise MissingProgram(f"needs {names[0]}; on Debian: apt-get install {package}")


class Server:
    """A process on a loopback port, which it keeps across restarts. `with` starts and stops it."""

    stop_signal = signal.SIGTERM

    def __init__(self, folder, port=None):
        self.folder = Path(folder)
        self.port = port or free_port()
        self.process = None
        self._log = self.folder / f"{type(self).__name__.lower()}-{self.port}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    @property
    def log(self):
        """All that it has printed, over all its runs."""
        return self._log.read_text(errors="replace")

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def command(self):
        raise NotImplementedError

    def process_options(self):
        return {}

    def is_ready(self):
        return is_listening(self.port)

    def launch(self):
        """Start it without waiting, so that several can start together."""
        assert not self.running
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command(),
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self.process_options(),
            )

    def wait_until_ready(self):
        try:
            wait_until(lambda: not self.running or self.is_ready(), "a server to start", 300)
        except BaseException:
            self.kill()
            raise
        assert self.running, f"{type(self).__name__} did not start:\n{self.log}"

    def start(self):
        self.launch()
        self.wait_until_ready()
        return self

    def stop(self):
        if self.running:
            self.process.send_signal(self.stop_signal)
            try:
                self.process.wait(30)
            finally:
                self.kill()

    def kill(self):
        """`kill -9`."""
        if self.running:
            self.process.kill()
            self.process.wait()

    def restart(self):
        self.stop()
        self.start()
