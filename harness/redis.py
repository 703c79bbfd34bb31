"""A Redis server that stores nothing."""

from harness.programs import Server, find_program


class Redis(Server):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        program = find_program("redis-server", package="redis-server")
        return [program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
