"""PgBouncer in transaction mode, in front of a throwaway PostgreSQL."""

from urllib.parse import urlsplit

from harness.programs import Server, find_program

CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={postgresql_port} user=imposter

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
; The fewest that a start needs, handed out in turn so that no client keeps its session by luck.
default_pool_size = 2
server_round_robin = 1
"""


class PgBouncer(Server):
    def __init__(self, postgresql):
        # It refuses to run as root, as PostgreSQL does, so it shares that one's user and folder.
        super().__init__(postgresql.folder)
        self.postgresql = postgresql

    def url(self, direct_url):
        return f"postgres://imposter@127.0.0.1:{self.port}{urlsplit(direct_url).path}"

    def command(self):
        program = find_program("pgbouncer", package="pgbouncer")
        text = CONFIGURATION.format(postgresql_port=self.postgresql.port, port=self.port)
        (self.folder / "pgbouncer.ini").write_text(text)
        return [program, "pgbouncer.ini"]

    def process_options(self):
        return self.postgresql.process_options()
